<?xml version="1.0" encoding="utf-8"?>
<!-- Written by `cargo xtask art`. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:aapt="http://schemas.android.com/aapt"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path android:pathData="M0,0L108,0L108,108L0,108Z">
        <aapt:attr name="android:fillColor">
            <gradient android:type="radial" android:centerX="54.00" android:centerY="56.00"
                android:gradientRadius="52.00" android:startColor="#FF2FB5A8" android:endColor="#FF0F4549" />
        </aapt:attr>
    </path>
    <path android:fillColor="#55061416" android:fillType="evenOdd"
        android:pathData="M0,0L12,0L12,28.2C12,35.1 0,35.1 0,28.2Z" />
    <path android:fillColor="#55061416" android:fillType="evenOdd"
        android:pathData="M12,0L24,0L24,28.2C24,35.1 12,35.1 12,28.2Z" />
    <path android:fillColor="#55061416" android:fillType="evenOdd"
        android:pathData="M24,0L36,0L36,28.2C36,35.1 24,35.1 24,28.2Z" />
    <path android:fillColor="#55061416" android:fillType="evenOdd"
        android:pathData="M36,0L48,0L48,28.2C48,35.1 36,35.1 36,28.2Z" />
    <path android:fillColor="#55061416" android:fillType="evenOdd"
        android:pathData="M48,0L60,0L60,28.2C60,35.1 48,35.1 48,28.2Z" />
    <path android:fillColor="#55061416" android:fillType="evenOdd"
        android:pathData="M60,0L72,0L72,28.2C72,35.1 60,35.1 60,28.2Z" />
    <path android:fillColor="#55061416" android:fillType="evenOdd"
        android:pathData="M72,0L84,0L84,28.2C84,35.1 72,35.1 72,28.2Z" />
    <path android:fillColor="#55061416" android:fillType="evenOdd"
        android:pathData="M84,0L96,0L96,28.2C96,35.1 84,35.1 84,28.2Z" />
    <path android:fillColor="#55061416" android:fillType="evenOdd"
        android:pathData="M96,0L108,0L108,28.2C108,35.1 96,35.1 96,28.2Z" />
    <path android:fillColor="#FFD9503F" android:fillType="evenOdd"
        android:pathData="M0,0L108,0L108,26.5L0,26.5Z" />
    <path android:fillColor="#FFD9503F" android:fillType="evenOdd"
        android:pathData="M0,0L12,0L12,26.5C12,33.5 0,33.5 0,26.5Z" />
    <path android:fillColor="#FFFFE2A8" android:fillType="evenOdd"
        android:pathData="M12,0L24,0L24,26.5C24,33.5 12,33.5 12,26.5Z" />
    <path android:fillColor="#FFD9503F" android:fillType="evenOdd"
        android:pathData="M24,0L36,0L36,26.5C36,33.5 24,33.5 24,26.5Z" />
    <path android:fillColor="#FFFFE2A8" android:fillType="evenOdd"
        android:pathData="M36,0L48,0L48,26.5C48,33.5 36,33.5 36,26.5Z" />
    <path android:fillColor="#FFD9503F" android:fillType="evenOdd"
        android:pathData="M48,0L60,0L60,26.5C60,33.5 48,33.5 48,26.5Z" />
    <path android:fillColor="#FFFFE2A8" android:fillType="evenOdd"
        android:pathData="M60,0L72,0L72,26.5C72,33.5 60,33.5 60,26.5Z" />
    <path android:fillColor="#FFD9503F" android:fillType="evenOdd"
        android:pathData="M72,0L84,0L84,26.5C84,33.5 72,33.5 72,26.5Z" />
    <path android:fillColor="#FFFFE2A8" android:fillType="evenOdd"
        android:pathData="M84,0L96,0L96,26.5C96,33.5 84,33.5 84,26.5Z" />
    <path android:fillColor="#FFD9503F" android:fillType="evenOdd"
        android:pathData="M96,0L108,0L108,26.5C108,33.5 96,33.5 96,26.5Z" />
</vector>
