<?xml version="1.0" encoding="utf-8"?>
<!-- Android 11. GamesBackup leaves the database out when it is over the quota. -->
<full-backup-content>
    <include domain="file" path="games/games.redb" />
    <include domain="file" path="games/journal.txt" />
</full-backup-content>
