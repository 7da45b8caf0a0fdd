<?xml version="1.0" encoding="utf-8"?>
<!-- Android 12 and later. -->
<data-extraction-rules>
    <cloud-backup>
        <include domain="file" path="games" />
    </cloud-backup>
    <device-transfer>
        <include domain="file" path="games" />
    </device-transfer>
</data-extraction-rules>
