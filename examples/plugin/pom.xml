<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ladle</groupId>
    <artifactId>ladle-plugins</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../engine/plugins/pom.xml</relativePath>
  </parent>
  <groupId>com.example</groupId>
  <artifactId>example-plugin</artifactId>
  <description>A step, a job entry and a file system, with a library of their own</description>

  <properties>
    <plugin.folder>${project.build.directory}/plugins/example</plugin.folder>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-lang3</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- The test loads the packaged plugin as Ladle does, so it runs late and without the plugin's classes. -->
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <phase>integration-test</phase>
            <configuration>
              <classesDirectory>${project.build.testOutputDirectory}</classesDirectory>
              <systemPropertyVariables>
                <ladle.install>${project.build.directory}</ladle.install>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
