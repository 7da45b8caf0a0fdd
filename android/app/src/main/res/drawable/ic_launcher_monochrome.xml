<?xml version="1.0" encoding="utf-8"?>
<!-- The mascot's head in one colour, for themed icons. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <group android:scaleX="0.92" android:scaleY="0.92" android:translateX="2.9" android:translateY="27.3">
        <path android:fillColor="#FFFFFF"
            android:pathData="M37.1 25.3 Q28.2 14.3 37.5 2.2 Q38.4 13.3 48.9 18.5 Z" />
        <path android:fillColor="#FFFFFF"
            android:pathData="M71 28.8 Q81.9 19.9 75.3 6.2 Q72.2 16.9 60.9 19.7 Z" />
        <path android:strokeColor="#FFFFFF" android:strokeWidth="1.8" android:strokeLineCap="round" android:strokeLineJoin="round"
            android:pathData="M53 17.9 Q53.9 8.9 49.3 5.4" />
        <path android:fillColor="#FFFFFF"
            android:pathData="M49.1 2.6 C50.3 2.7 51.2 3.9 51.1 5.1 C51 6.4 49.9 7.3 48.6 7.2 C47.3 7 46.4 5.9 46.5 4.7 C46.7 3.4 47.8 2.5 49.1 2.6 Z" />
        <path android:strokeColor="#FFFFFF" android:strokeWidth="1.8" android:strokeLineCap="round" android:strokeLineJoin="round"
            android:pathData="M57 18.3 Q57.9 9.4 63.2 6.9" />
        <path android:fillColor="#FFFFFF"
            android:pathData="M64 4.2 C62.7 4 61.6 5 61.5 6.2 C61.3 7.5 62.2 8.6 63.5 8.7 C64.8 8.9 65.9 8 66 6.7 C66.2 5.4 65.3 4.3 64 4.2 Z" />
        <path android:fillColor="#FFFFFF" android:fillType="evenOdd"
            android:pathData="M55.1 16.6 C67.8 17.9 77.1 28.1 75.9 39.4 C74.7 50.7 63.5 58.7 50.9 57.4 C38.2 56.1 28.9 45.9 30.1 34.6 C31.3 23.3 42.5 15.3 55.1 16.6 ZM46.1 26.2 C49.9 26.6 52.7 30.1 52.3 33.9 C51.9 37.8 48.5 40.5 44.6 40.1 C40.8 39.7 38 36.3 38.4 32.5 C38.8 28.6 42.2 25.8 46.1 26.2 ZM63 28 C66.8 28.4 69.6 31.8 69.2 35.7 C68.8 39.5 65.4 42.3 61.5 41.9 C57.7 41.5 54.9 38.1 55.3 34.2 C55.7 30.4 59.1 27.6 63 28 ZM40.2 43.7 Q54.8 48.2 68.4 43.6 Q63.2 55.2 52.2 54 Q43.4 52.1 40.2 43.7 Z" />
        <path android:fillColor="#FFFFFF"
            android:pathData="M47.8 31 C49.6 31.2 50.9 32.8 50.7 34.5 C50.5 36.3 48.9 37.6 47.1 37.4 C45.4 37.2 44.1 35.6 44.3 33.9 C44.5 32.1 46 30.8 47.8 31 Z" />
        <path android:fillColor="#FFFFFF"
            android:pathData="M64.7 32.8 C66.5 33 67.8 34.5 67.6 36.3 C67.4 38.1 65.8 39.4 64 39.2 C62.3 39 61 37.4 61.2 35.6 C61.4 33.9 62.9 32.6 64.7 32.8 Z" />
        <path android:fillColor="#FFFFFF"
            android:pathData="M38.2 24.4 L54.2 25.1 L53.5 32 L37.9 27.4 Z" />
        <path android:fillColor="#FFFFFF"
            android:pathData="M44.2 44.6 L50 45.9 L46.6 50.4 ZM58.1 46 L64.2 44.8 L61.6 50.5 Z" />
    </group>
</vector>
