<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.newsglass.Newsglass</id>
  <name>Newsglass</name>
  <summary>See why a news recommender ranked what it ranked</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Newsglass trains five published news recommenders and a baseline on your click log, and explains their rankings.
      Every picture comes from the real forward pass, and every explanation is checked by running the model again.
    </p>
    <p>It comes with a synthetic newspaper on which all six are already trained.</p>
  </description>
  <launchable type="desktop-id">newsglass.desktop</launchable>
  <provides>
    <binary>newsglass</binary>
    <binary>newsglass-cli</binary>
    <mediatype>application/x-newsglass</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
