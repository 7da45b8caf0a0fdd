<?xml version="1.0" encoding="utf-8"?>
<!-- The core's `mascot` picture, inside the circle that every launcher shows. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <group android:scaleX="0.53" android:scaleY="0.53" android:translateX="25.9" android:translateY="26.2">
        <path android:strokeColor="#D9503F" android:strokeWidth="3.5" android:strokeLineCap="round" android:strokeLineJoin="round"
            android:pathData="M26 70 C8 72 4 58 12 50 Q17 44 13 36" />
        <path android:fillColor="#D9503F"
            android:pathData="M9 26 L20 35 L13 36 L7 41 Z" />
        <path android:strokeColor="#D9503F" android:strokeWidth="2" android:strokeLineCap="round" android:strokeLineJoin="round"
            android:pathData="M9 26 L20 35 L13 36 L7 41 Z" />
        <path android:strokeColor="#A3342B" android:strokeWidth="4" android:strokeLineCap="round" android:strokeLineJoin="round"
            android:pathData="M47 77 L60 86 L54 94 L66 94" />
        <path android:strokeColor="#D9503F" android:strokeWidth="3" android:strokeLineCap="round" android:strokeLineJoin="round"
            android:pathData="M56 59 Q72 66 81 56" />
        <path android:strokeColor="#D9503F" android:strokeWidth="1.8" android:strokeLineCap="round" android:strokeLineJoin="round"
            android:pathData="M24 55 L20 51 M29 50 L26 45 M35 47 L34 42" />
        <path android:fillColor="#D9503F"
            android:pathData="M32.5 49.1 C43.8 43.1 56.6 45.4 61.3 54.2 C66 63 60.7 74.9 49.5 80.9 C38.2 86.9 25.4 84.6 20.7 75.8 C16 67 21.3 55.1 32.5 49.1 Z" />
        <path android:strokeColor="#A3342B" android:strokeWidth="2" android:strokeLineCap="round" android:strokeLineJoin="round"
            android:pathData="M23.4 59.6 Q24.2 73.9 35.6 82.6 M30 52.8 Q32.2 69.7 45 81 M37.9 48.5 Q40.1 65.5 52.9 76.8" />
        <path android:fillColor="#FF8266"
            android:pathData="M36 73 Q41 70 42 76 L23 84 Z" />
        <path android:strokeColor="#FF8266" android:strokeWidth="4" android:strokeLineCap="round" android:strokeLineJoin="round"
            android:pathData="M36 73 Q41 70 42 76 L23 84 Z" />
        <path android:strokeColor="#FF8266" android:strokeWidth="4" android:strokeLineCap="round" android:strokeLineJoin="round"
            android:pathData="M23 84 L36 94 L46 94" />
        <path android:strokeColor="#FF8266" android:strokeWidth="2.8" android:strokeLineCap="round" android:strokeLineJoin="round"
            android:pathData="M49 74 L56 79 L65 76 M51 63 L57 70 L66 68" />
        <path android:fillColor="#FF8266"
            android:pathData="M66 73.2 C67.4 73.2 68.5 74.3 68.5 75.7 C68.5 77.1 67.4 78.2 66 78.2 C64.6 78.2 63.5 77.1 63.5 75.7 C63.5 74.3 64.6 73.2 66 73.2 Z" />
        <path android:fillColor="#FF8266"
            android:pathData="M67 65.3 C68.4 65.3 69.5 66.4 69.5 67.8 C69.5 69.2 68.4 70.3 67 70.3 C65.6 70.3 64.5 69.2 64.5 67.8 C64.5 66.4 65.6 65.3 67 65.3 Z" />
        <path android:fillColor="#FFC247"
            android:pathData="M37.1 25.3 Q28.2 14.3 37.5 2.2 Q38.4 13.3 48.9 18.5 Z" />
        <path android:fillColor="#FFC247"
            android:pathData="M71 28.8 Q81.9 19.9 75.3 6.2 Q72.2 16.9 60.9 19.7 Z" />
        <path android:strokeColor="#FF8266" android:strokeWidth="1.8" android:strokeLineCap="round" android:strokeLineJoin="round"
            android:pathData="M53 17.9 Q53.9 8.9 49.3 5.4" />
        <path android:fillColor="#FF8266"
            android:pathData="M49.1 2.6 C50.3 2.7 51.2 3.9 51.1 5.1 C51 6.4 49.9 7.3 48.6 7.2 C47.3 7 46.4 5.9 46.5 4.7 C46.7 3.4 47.8 2.5 49.1 2.6 Z" />
        <path android:strokeColor="#FF8266" android:strokeWidth="1.8" android:strokeLineCap="round" android:strokeLineJoin="round"
            android:pathData="M57 18.3 Q57.9 9.4 63.2 6.9" />
        <path android:fillColor="#FF8266"
            android:pathData="M64 4.2 C62.7 4 61.6 5 61.5 6.2 C61.3 7.5 62.2 8.6 63.5 8.7 C64.8 8.9 65.9 8 66 6.7 C66.2 5.4 65.3 4.3 64 4.2 Z" />
        <path android:fillColor="#FF8266"
            android:pathData="M55.1 16.6 C67.8 17.9 77.1 28.1 75.9 39.4 C74.7 50.7 63.5 58.7 50.9 57.4 C38.2 56.1 28.9 45.9 30.1 34.6 C31.3 23.3 42.5 15.3 55.1 16.6 Z" />
        <path android:fillColor="#FBF5E6"
            android:pathData="M46.1 26.2 C49.9 26.6 52.7 30.1 52.3 33.9 C51.9 37.8 48.5 40.5 44.6 40.1 C40.8 39.7 38 36.3 38.4 32.5 C38.8 28.6 42.2 25.8 46.1 26.2 Z" />
        <path android:fillColor="#12292B"
            android:pathData="M47.8 31 C49.6 31.2 50.9 32.8 50.7 34.5 C50.5 36.3 48.9 37.6 47.1 37.4 C45.4 37.2 44.1 35.6 44.3 33.9 C44.5 32.1 46 30.8 47.8 31 Z" />
        <path android:fillColor="#FBF5E6"
            android:pathData="M63 28 C66.8 28.4 69.6 31.8 69.2 35.7 C68.8 39.5 65.4 42.3 61.5 41.9 C57.7 41.5 54.9 38.1 55.3 34.2 C55.7 30.4 59.1 27.6 63 28 Z" />
        <path android:fillColor="#12292B"
            android:pathData="M64.7 32.8 C66.5 33 67.8 34.5 67.6 36.3 C67.4 38.1 65.8 39.4 64 39.2 C62.3 39 61 37.4 61.2 35.6 C61.4 33.9 62.9 32.6 64.7 32.8 Z" />
        <path android:fillColor="#FF8266"
            android:pathData="M38.2 24.4 L54.2 25.1 L53.5 32 L37.9 27.4 Z" />
        <path android:strokeColor="#12292B" android:strokeWidth="2.2" android:strokeLineCap="round" android:strokeLineJoin="round"
            android:pathData="M39 27 L52.6 31.4 M58.2 26 Q63.6 22 69.2 26.6" />
        <path android:fillColor="#12292B"
            android:pathData="M40.2 43.7 Q54.8 48.2 68.4 43.6 Q63.2 55.2 52.2 54 Q43.4 52.1 40.2 43.7 Z" />
        <path android:fillColor="#FBF5E6"
            android:pathData="M44.2 44.6 L50 45.9 L46.6 50.4 ZM58.1 46 L64.2 44.8 L61.6 50.5 Z" />
        <path android:fillColor="#FFC247"
            android:pathData="M79.6 63.5 L85.5 62.5 L91.9 68.4 L95.4 88.6 L79.2 91.4 L75.6 71.3 Z" />
        <path android:strokeColor="#FFC247" android:strokeWidth="2.64" android:strokeLineCap="round" android:strokeLineJoin="round"
            android:pathData="M79.6 63.5 L85.5 62.5 L91.9 68.4 L95.4 88.6 L79.2 91.4 L75.6 71.3 Z" />
        <path android:fillColor="#12292B"
            android:pathData="M82.9 65 C84 64.8 85 65.5 85.2 66.6 C85.4 67.7 84.6 68.7 83.6 68.9 C82.5 69.1 81.5 68.3 81.3 67.3 C81.1 66.2 81.8 65.2 82.9 65 Z" />
        <path android:strokeColor="#12292B" android:strokeWidth="2.25" android:strokeLineCap="round" android:strokeLineJoin="round"
            android:pathData="M88.5 75.9 C85.6 73.5 80.8 75.6 81.5 78.4 C82.3 81.8 89.1 79.1 90 82.7 C90.5 85.9 85.2 87.5 82.3 85.1 M84.2 72.5 L84.6 74.9 M86.6 86.2 L87 88.6" />
        <path android:strokeColor="#FBF5E6" android:strokeWidth="1.4" android:strokeLineCap="round" android:strokeLineJoin="round"
            android:pathData="M81 56 L83.2 66.5" />
        <path android:fillColor="#FF8266"
            android:pathData="M81 51.9 C83 51.9 84.6 53.5 84.6 55.5 C84.6 57.5 83 59.1 81 59.1 C79 59.1 77.4 57.5 77.4 55.5 C77.4 53.5 79 51.9 81 51.9 Z" />
    </group>
</vector>
