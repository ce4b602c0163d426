<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-newsglass">
    <comment>Newsglass workspace</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="newsglass"/>
    <glob pattern="*.newsglass"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <!-- SQLite's application_id -->
        <match type="string" offset="68" value="NWGL"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
