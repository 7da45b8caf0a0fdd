<?xml version="1.0" encoding="utf-8"?>
<!-- Written by `cargo xtask art`. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path android:fillColor="#FFFFFFFF" android:fillType="evenOdd"
        android:pathData="M38.7,51Q29.7,42 36.9,30.3Q38.7,40.2 48.6,43.8Z" />
    <path android:fillColor="#FFFFFFFF" android:fillType="evenOdd"
        android:pathData="M69.3,51Q78.3,42 71.1,30.3Q69.3,40.2 59.4,43.8Z" />
    <path android:strokeColor="#FFFFFFFF" android:strokeWidth="1.62" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M52.2,42.9Q52.2,34.8 47.7,32.1" />
    <path android:fillColor="#FFFFFFFF" android:fillType="evenOdd"
        android:pathData="M47.2,29.6L47.2,29.6C48.4,29.6 49.3,30.5 49.3,31.7L49.3,31.7C49.3,32.8 48.4,33.7 47.2,33.7L47.2,33.7C46.1,33.7 45.2,32.8 45.2,31.7L45.2,31.7C45.2,30.5 46.1,29.6 47.2,29.6Z" />
    <path android:strokeColor="#FFFFFFFF" android:strokeWidth="1.62" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M55.8,42.9Q55.8,34.8 60.3,32.1" />
    <path android:fillColor="#FFFFFFFF" android:fillType="evenOdd"
        android:pathData="M60.7,29.6L60.7,29.6C59.6,29.6 58.7,30.5 58.7,31.7L58.7,31.7C58.7,32.8 59.6,33.7 60.7,33.7L60.7,33.7C61.9,33.7 62.8,32.8 62.8,31.7L62.8,31.7C62.8,30.5 61.9,29.6 60.7,29.6Z" />
    <path android:fillColor="#FFFFFFFF" android:fillType="evenOdd"
        android:pathData="M54,41.5L54,41.5C65.4,41.5 74.7,49.8 74.7,60L74.7,60C74.7,70.2 65.4,78.5 54,78.5L54,78.5C42.6,78.5 33.3,70.2 33.3,60L33.3,60C33.3,49.8 42.6,41.5 54,41.5ZM46.8,51L46.8,51C50.3,51 53.1,53.8 53.1,57.3L53.1,57.3C53.1,60.8 50.3,63.6 46.8,63.6L46.8,63.6C43.3,63.6 40.5,60.8 40.5,57.3L40.5,57.3C40.5,53.8 43.3,51 46.8,51ZM62.1,51L62.1,51C65.6,51 68.4,53.8 68.4,57.3L68.4,57.3C68.4,60.8 65.6,63.6 62.1,63.6L62.1,63.6C58.6,63.6 55.8,60.8 55.8,57.3L55.8,57.3C55.8,53.8 58.6,51 62.1,51ZM43.2,67.2Q56.7,69.9 68.4,64.5Q64.8,75.3 54.9,75.3Q46.8,74.4 43.2,67.2Z" />
    <path android:strokeColor="#FFFFFFFF" android:strokeWidth="0.54" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M48.8,55.1L48.8,55.1C50.4,55.1 51.7,56.4 51.7,58L51.7,58C51.7,59.6 50.4,60.9 48.8,60.9L48.8,60.9C47.2,60.9 45.9,59.6 45.9,58L45.9,58C45.9,56.4 47.2,55.1 48.8,55.1Z" />
    <path android:strokeColor="#FFFFFFFF" android:strokeWidth="0.54" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M64.1,55.1L64.1,55.1C65.7,55.1 67,56.4 67,58L67,58C67,59.6 65.7,60.9 64.1,60.9L64.1,60.9C62.5,60.9 61.2,59.6 61.2,58L61.2,58C61.2,56.4 62.5,55.1 64.1,55.1Z" />
    <path android:strokeColor="#FFFFFFFF" android:strokeWidth="0.54" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M39.6,50.1L54,49.2L54,55.5L39.6,52.8Z" />
    <path android:strokeColor="#FFFFFFFF" android:strokeWidth="0.54" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M46.8,67.7L52.2,68.3L49.5,72.6ZM59.4,67.6L64.8,65.9L63,71.3Z" />
    <path android:fillColor="#FFFFFFFF" android:fillType="evenOdd"
        android:pathData="M48.8,55.1L48.8,55.1C50.4,55.1 51.7,56.4 51.7,58L51.7,58C51.7,59.6 50.4,60.9 48.8,60.9L48.8,60.9C47.2,60.9 45.9,59.6 45.9,58L45.9,58C45.9,56.4 47.2,55.1 48.8,55.1Z" />
    <path android:fillColor="#FFFFFFFF" android:fillType="evenOdd"
        android:pathData="M64.1,55.1L64.1,55.1C65.7,55.1 67,56.4 67,58L67,58C67,59.6 65.7,60.9 64.1,60.9L64.1,60.9C62.5,60.9 61.2,59.6 61.2,58L61.2,58C61.2,56.4 62.5,55.1 64.1,55.1Z" />
    <path android:fillColor="#FFFFFFFF" android:fillType="evenOdd"
        android:pathData="M39.6,50.1L54,49.2L54,55.5L39.6,52.8Z" />
    <path android:fillColor="#FFFFFFFF" android:fillType="evenOdd"
        android:pathData="M46.8,67.7L52.2,68.3L49.5,72.6ZM59.4,67.6L64.8,65.9L63,71.3Z" />
</vector>
