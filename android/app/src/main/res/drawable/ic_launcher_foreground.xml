<?xml version="1.0" encoding="utf-8"?>
<!-- Written by `cargo xtask art`. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path android:strokeColor="#FF12292B" android:strokeWidth="2.16" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M25.4,52.5L38.9,45.9Q41.6,44.6 42.9,47.3L53.4,68.9Q54.7,71.6 52,72.9L38.5,79.5Q35.8,80.8 34.5,78.1L24,56.5Q22.7,53.8 25.4,52.5Z" />
    <path android:fillColor="#FFFBF5E6" android:fillType="evenOdd"
        android:pathData="M25.4,52.5L38.9,45.9Q41.6,44.6 42.9,47.3L53.4,68.9Q54.7,71.6 52,72.9L38.5,79.5Q35.8,80.8 34.5,78.1L24,56.5Q22.7,53.8 25.4,52.5Z" />
    <path android:fillColor="#FF12292B" android:fillType="evenOdd"
        android:pathData="M28,53.1C29.5,54.1 32,54.1 32.7,55.6C33.4,57 31.9,58.2 30.5,57.5Q31.2,58.6 32.3,58.8L29.9,60Q30.4,59 29.9,57.8C29.6,59.3 27.7,59.7 27.1,58.4C26.3,56.8 27.9,54.8 28,53.1Z" />
    <path android:strokeColor="#FF12292B" android:strokeWidth="2.16" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M69.1,45.9L82.6,52.5Q85.3,53.8 84,56.5L73.5,78.1Q72.2,80.8 69.5,79.5L56,72.9Q53.3,71.6 54.6,68.9L65.1,47.3Q66.4,44.6 69.1,45.9Z" />
    <path android:fillColor="#FFFBF5E6" android:fillType="evenOdd"
        android:pathData="M69.1,45.9L82.6,52.5Q85.3,53.8 84,56.5L73.5,78.1Q72.2,80.8 69.5,79.5L56,72.9Q53.3,71.6 54.6,68.9L65.1,47.3Q66.4,44.6 69.1,45.9Z" />
    <path android:fillColor="#FFC9302C" android:fillType="evenOdd"
        android:pathData="M76.9,59.3C76.8,57.6 75.1,55.4 76,53.6C76.9,51.7 79.4,52.7 79.2,54.7C80.7,53.3 83,54.7 82.1,56.5C81.2,58.3 78.4,58.4 76.9,59.3Z" />
    <path android:strokeColor="#FF12292B" android:strokeWidth="2.24" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M39.4,53.4Q30.8,44.8 37.7,33.6Q39.4,43.1 48.8,46.5Z" />
    <path android:strokeColor="#FF12292B" android:strokeWidth="2.24" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M68.6,53.4Q77.2,44.8 70.3,33.6Q68.6,43.1 59.2,46.5Z" />
    <path android:strokeColor="#FF12292B" android:strokeWidth="3.78" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M52.3,45.7Q52.3,37.9 48,35.3" />
    <path android:strokeColor="#FF12292B" android:strokeWidth="2.24" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M47.5,32.9L47.5,32.9C48.6,32.9 49.5,33.8 49.5,34.9L49.5,34.9C49.5,36 48.6,36.9 47.5,36.9L47.5,36.9C46.5,36.9 45.6,36 45.6,34.9L45.6,34.9C45.6,33.8 46.5,32.9 47.5,32.9Z" />
    <path android:strokeColor="#FF12292B" android:strokeWidth="3.78" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M55.7,45.7Q55.7,37.9 60,35.3" />
    <path android:strokeColor="#FF12292B" android:strokeWidth="2.24" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M60.4,32.9L60.4,32.9C59.4,32.9 58.5,33.8 58.5,34.9L58.5,34.9C58.5,36 59.4,36.9 60.4,36.9L60.4,36.9C61.5,36.9 62.4,36 62.4,34.9L62.4,34.9C62.4,33.8 61.5,32.9 60.4,32.9Z" />
    <path android:strokeColor="#FF12292B" android:strokeWidth="2.24" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M54,44.4L54,44.4C64.9,44.4 73.8,52.3 73.8,62L73.8,62C73.8,71.7 64.9,79.6 54,79.6L54,79.6C43.1,79.6 34.2,71.7 34.2,62L34.2,62C34.2,52.3 43.1,44.4 54,44.4Z" />
    <path android:strokeColor="#FF12292B" android:strokeWidth="2.24" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M47.1,53.4L47.1,53.4C50.4,53.4 53.1,56.1 53.1,59.4L53.1,59.4C53.1,62.7 50.4,65.4 47.1,65.4L47.1,65.4C43.8,65.4 41.1,62.7 41.1,59.4L41.1,59.4C41.1,56.1 43.8,53.4 47.1,53.4Z" />
    <path android:strokeColor="#FF12292B" android:strokeWidth="2.24" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M49,57.3L49,57.3C50.5,57.3 51.8,58.6 51.8,60.1L51.8,60.1C51.8,61.6 50.5,62.9 49,62.9L49,62.9C47.5,62.9 46.2,61.6 46.2,60.1L46.2,60.1C46.2,58.6 47.5,57.3 49,57.3Z" />
    <path android:strokeColor="#FF12292B" android:strokeWidth="2.24" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M61.7,53.4L61.7,53.4C65.1,53.4 67.8,56.1 67.8,59.4L67.8,59.4C67.8,62.7 65.1,65.4 61.7,65.4L61.7,65.4C58.4,65.4 55.7,62.7 55.7,59.4L55.7,59.4C55.7,56.1 58.4,53.4 61.7,53.4Z" />
    <path android:strokeColor="#FF12292B" android:strokeWidth="2.24" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M63.6,57.3L63.6,57.3C65.2,57.3 66.4,58.6 66.4,60.1L66.4,60.1C66.4,61.6 65.2,62.9 63.6,62.9L63.6,62.9C62.1,62.9 60.9,61.6 60.9,60.1L60.9,60.1C60.9,58.6 62.1,57.3 63.6,57.3Z" />
    <path android:strokeColor="#FF12292B" android:strokeWidth="2.24" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M40.2,52.5L54,51.7L54,57.7L40.2,55.1Z" />
    <path android:strokeColor="#FF12292B" android:strokeWidth="4.13" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M41.1,54.7L53.1,57.3M57.4,52.1Q61.7,48.2 66.9,51.7" />
    <path android:strokeColor="#FF12292B" android:strokeWidth="2.24" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M43.7,68.9Q56.6,71.5 67.8,66.3Q64.3,76.6 54.9,76.6Q47.1,75.8 43.7,68.9Z" />
    <path android:strokeColor="#FF12292B" android:strokeWidth="2.24" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M47.1,69.3L52.3,69.9L49.7,74ZM59.2,69.2L64.3,67.7L62.6,72.8Z" />
    <path android:fillColor="#FFFFC247" android:fillType="evenOdd"
        android:pathData="M39.4,53.4Q30.8,44.8 37.7,33.6Q39.4,43.1 48.8,46.5Z" />
    <path android:fillColor="#FFFFC247" android:fillType="evenOdd"
        android:pathData="M68.6,53.4Q77.2,44.8 70.3,33.6Q68.6,43.1 59.2,46.5Z" />
    <path android:strokeColor="#FFFF8266" android:strokeWidth="1.55" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M52.3,45.7Q52.3,37.9 48,35.3" />
    <path android:fillColor="#FFFF8266" android:fillType="evenOdd"
        android:pathData="M47.5,32.9L47.5,32.9C48.6,32.9 49.5,33.8 49.5,34.9L49.5,34.9C49.5,36 48.6,36.9 47.5,36.9L47.5,36.9C46.5,36.9 45.6,36 45.6,34.9L45.6,34.9C45.6,33.8 46.5,32.9 47.5,32.9Z" />
    <path android:strokeColor="#FFFF8266" android:strokeWidth="1.55" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M55.7,45.7Q55.7,37.9 60,35.3" />
    <path android:fillColor="#FFFF8266" android:fillType="evenOdd"
        android:pathData="M60.4,32.9L60.4,32.9C59.4,32.9 58.5,33.8 58.5,34.9L58.5,34.9C58.5,36 59.4,36.9 60.4,36.9L60.4,36.9C61.5,36.9 62.4,36 62.4,34.9L62.4,34.9C62.4,33.8 61.5,32.9 60.4,32.9Z" />
    <path android:fillColor="#FFFF8266" android:fillType="evenOdd"
        android:pathData="M54,44.4L54,44.4C64.9,44.4 73.8,52.3 73.8,62L73.8,62C73.8,71.7 64.9,79.6 54,79.6L54,79.6C43.1,79.6 34.2,71.7 34.2,62L34.2,62C34.2,52.3 43.1,44.4 54,44.4Z" />
    <path android:fillColor="#FFFBF5E6" android:fillType="evenOdd"
        android:pathData="M47.1,53.4L47.1,53.4C50.4,53.4 53.1,56.1 53.1,59.4L53.1,59.4C53.1,62.7 50.4,65.4 47.1,65.4L47.1,65.4C43.8,65.4 41.1,62.7 41.1,59.4L41.1,59.4C41.1,56.1 43.8,53.4 47.1,53.4Z" />
    <path android:fillColor="#FF12292B" android:fillType="evenOdd"
        android:pathData="M49,57.3L49,57.3C50.5,57.3 51.8,58.6 51.8,60.1L51.8,60.1C51.8,61.6 50.5,62.9 49,62.9L49,62.9C47.5,62.9 46.2,61.6 46.2,60.1L46.2,60.1C46.2,58.6 47.5,57.3 49,57.3Z" />
    <path android:fillColor="#FFFBF5E6" android:fillType="evenOdd"
        android:pathData="M61.7,53.4L61.7,53.4C65.1,53.4 67.8,56.1 67.8,59.4L67.8,59.4C67.8,62.7 65.1,65.4 61.7,65.4L61.7,65.4C58.4,65.4 55.7,62.7 55.7,59.4L55.7,59.4C55.7,56.1 58.4,53.4 61.7,53.4Z" />
    <path android:fillColor="#FF12292B" android:fillType="evenOdd"
        android:pathData="M63.6,57.3L63.6,57.3C65.2,57.3 66.4,58.6 66.4,60.1L66.4,60.1C66.4,61.6 65.2,62.9 63.6,62.9L63.6,62.9C62.1,62.9 60.9,61.6 60.9,60.1L60.9,60.1C60.9,58.6 62.1,57.3 63.6,57.3Z" />
    <path android:fillColor="#FFFF8266" android:fillType="evenOdd"
        android:pathData="M40.2,52.5L54,51.7L54,57.7L40.2,55.1Z" />
    <path android:strokeColor="#FF12292B" android:strokeWidth="1.89" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M41.1,54.7L53.1,57.3M57.4,52.1Q61.7,48.2 66.9,51.7" />
    <path android:fillColor="#FF12292B" android:fillType="evenOdd"
        android:pathData="M43.7,68.9Q56.6,71.5 67.8,66.3Q64.3,76.6 54.9,76.6Q47.1,75.8 43.7,68.9Z" />
    <path android:fillColor="#FFFBF5E6" android:fillType="evenOdd"
        android:pathData="M47.1,69.3L52.3,69.9L49.7,74ZM59.2,69.2L64.3,67.7L62.6,72.8Z" />
</vector>
