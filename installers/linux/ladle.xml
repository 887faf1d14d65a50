<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kettle-transformation">
    <comment>Kettle transformation</comment>
    <sub-class-of type="application/xml"/>
    <icon name="ladle"/>
    <glob pattern="*.ktr"/>
  </mime-type>
  <mime-type type="application/x-kettle-job">
    <comment>Kettle job</comment>
    <sub-class-of type="application/xml"/>
    <icon name="ladle"/>
    <glob pattern="*.kjb"/>
  </mime-type>
</mime-info>
