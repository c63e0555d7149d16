<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-warpline">
    <comment>Warpline project</comment>
    <comment xml:lang="de">Warpline-Projekt</comment>
    <comment xml:lang="zh_CN">Warpline 项目</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="warpline"/>
    <glob pattern="*.warpline"/>
  </mime-type>
</mime-info>
