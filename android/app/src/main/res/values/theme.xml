<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- The core's felt, for the moment before its first screen. -->
    <color name="felt">#FF12292B</color>

    <style name="Theme.FleaDevil" parent="android:Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/felt</item>
    </style>
</resources>
