<?xml version="1.0"?>
<DataSources>
  <DataSource>
    <DataSourceName>Test</DataSourceName>
    <DataSourceDescription/>
    <URL/>
    <DataSourceInfo>Provider=mondrian;Jdbc=jdbc:hsqldb:file:facts;JdbcUser=SA;JdbcDrivers=org.hsqldb.jdbc.JDBCDriver</DataSourceInfo>
    <ProviderName>Mondrian</ProviderName>
    <ProviderType>MDP</ProviderType>
    <AuthenticationMode>Unauthenticated</AuthenticationMode>
    <Catalogs>
      <Catalog name="Sales"><Definition>file:sales.xml</Definition></Catalog>
      <Catalog name="Staff"><Definition>file:staff.xml</Definition></Catalog>
    </Catalogs>
  </DataSource>
</DataSources>
