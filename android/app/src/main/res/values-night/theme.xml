<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="felt">#FF12292B</color>
    <bool name="felt_is_light">false</bool>
</resources>
