<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ladle</groupId>
    <artifactId>ladle-plugins</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>ladle-plugin-olap</artifactId>
  <description>OLAP input, from a server that speaks XML for Analysis</description>

  <dependencies>
    <dependency>
      <!-- The tests' cube is one that a model exports. -->
      <groupId>dev.ladle</groupId>
      <artifactId>ladle-analysis</artifactId>
      <version>${ladle.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <!-- Holds its facts. -->
      <groupId>org.hsqldb</groupId>
      <artifactId>hsqldb</artifactId>
      <version>2.7.4</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
