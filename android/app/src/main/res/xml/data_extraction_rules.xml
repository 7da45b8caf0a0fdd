<?xml version="1.0" encoding="utf-8"?>
<!-- Android 12 and later. GamesBackup leaves the database out when it is over the quota. -->
<data-extraction-rules>
    <cloud-backup>
        <include domain="file" path="games/games.redb" />
        <include domain="file" path="games/journal.txt" />
    </cloud-backup>
    <device-transfer>
        <include domain="file" path="games/games.redb" />
        <include domain="file" path="games/journal.txt" />
    </device-transfer>
</data-extraction-rules>
