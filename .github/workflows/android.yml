name: Android

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  real-sdk:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4.2.2
      - uses: actions/setup-java@v4.7.1
        with:
          distribution: temurin
          java-version: 21
      - name: Make sure that no fallback will be used
        run: |
          test -d "$ANDROID_HOME/platforms"
          test -d "$ANDROID_NDK_HOME/toolchains/llvm"
          if command -v micromamba; then exit 1; fi
      - run: cargo xtask test android lint apk
