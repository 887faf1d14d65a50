<?xml version="1.0"?>
<!DOCTYPE Configure PUBLIC "-//Jetty//Configure//EN" "http://www.eclipse.org/jetty/configure_9_3.dtd">
<Configure id="server" class="org.eclipse.jetty.server.Server">
  <Arg>
    <New class="java.net.InetSocketAddress">
      <Arg type="String">127.0.0.1</Arg>
      <Arg type="int"><Property name="port"/></Arg>
    </New>
  </Arg>
  <Set name="handler">
    <New class="org.eclipse.jetty.servlet.ServletContextHandler">
      <Set name="resourceBase">.</Set>
      <Call name="addServlet">
        <Arg>mondrian.xmla.impl.MondrianXmlaServlet</Arg>
        <Arg>/xmla</Arg>
        <Call name="setInitParameter">
          <Arg>DataSourcesConfig</Arg>
          <Arg>file:datasources.xml</Arg>
        </Call>
      </Call>
    </New>
  </Set>
</Configure>
