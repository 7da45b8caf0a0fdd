<?xml version="1.0" encoding="utf-8"?>
<!-- Android 11. -->
<full-backup-content>
    <include domain="file" path="games" />
</full-backup-content>
