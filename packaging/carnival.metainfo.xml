<?xml version="1.0" encoding="UTF-8"?>
<!-- For software centres. scripts/package fills in the release, and the site's address if there is one. -->
<component type="desktop-application">
  <id>games.pixel_carnival.carnival</id>
  <name>Pixel Carnival</name>
  <summary>A small pixel arcade</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Pixel Carnival contributors</developer_name>
  <description>
    <p>
      Pixel Carnival has five games: Snake, Sprint, Duel for up to four players, Brick Carnival, and Parade,
      in which a snake spits balls at bricks with a circus on its back.
    </p>
    <p>It has Tours, replays, ghosts and a level editor, in nine languages. Up to eight friends can play together from their phones.</p>
  </description>
  <url type="homepage">@SITE@</url>
  <launchable type="desktop-id">carnival.desktop</launchable>
  <provides>
    <binary>carnival</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
