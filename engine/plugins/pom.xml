<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ladle</groupId>
    <artifactId>ladle</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>ladle-plugins</artifactId>
  <packaging>pom</packaging>
  <description>The parent of plugins: it puts a jar and its libraries in target/plugins/NAME</description>

  <modules>
    <module>azure</module>
    <module>hadoop</module>
    <module>hbase</module>
    <module>kafka</module>
    <module>olap</module>
    <module>s3</module>
    <module>spark</module>
  </modules>

  <properties>
    <!-- The same as the version above, which a plugin with a version of its own could not refer to. -->
    <ladle.version>0.1.0-SNAPSHOT</ladle.version>
    <plugin.folder>${project.build.directory}/plugins/${project.basedir.name}</plugin.folder>
  </properties>

  <dependencies>
    <dependency>
      <!-- With it come the core and the built-in steps. -->
      <groupId>dev.ladle</groupId>
      <artifactId>ladle-jobs</artifactId>
      <version>${ladle.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <!-- Ladle's keeps libraries from logging among the results. -->
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <!-- What the tests of the official plugins share is compiled with each. -->
      <id>shared-tests</id>
      <activation>
        <file>
          <exists>${basedir}/../src/test/java</exists>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compileSourceRoots>
                    <root>${project.basedir}/src/test/java</root>
                    <root>${project.basedir}/../src/test/java</root>
                  </compileSourceRoots>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <!-- For the plugins, and not for this parent. -->
      <id>plugin-folder</id>
      <activation>
        <file>
          <exists>src/main</exists>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <!-- A library that the plugin no longer uses would otherwise stay, and be loaded. -->
            <artifactId>maven-clean-plugin</artifactId>
            <version>3.5.0</version>
            <executions>
              <execution>
                <id>empty-plugin-folder</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>clean</goal>
                </goals>
                <configuration>
                  <excludeDefaultDirectories>true</excludeDefaultDirectories>
                  <filesets>
                    <fileset>
                      <directory>${plugin.folder}</directory>
                    </fileset>
                  </filesets>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <configuration>
              <outputDirectory>${plugin.folder}</outputDirectory>
            </configuration>
          </plugin>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <id>copy-libraries</id>
                <phase>package</phase>
                <goals>
                  <goal>copy-dependencies</goal>
                </goals>
                <configuration>
                  <includeScope>runtime</includeScope>
                  <outputDirectory>${plugin.folder}/lib</outputDirectory>
                  <!-- Two libraries may share a name. -->
                  <prependGroupId>true</prependGroupId>
                  <silent>true</silent>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
