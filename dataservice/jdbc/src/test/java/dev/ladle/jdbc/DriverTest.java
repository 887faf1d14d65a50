package dev.ladle.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.InputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.Proxy;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.Driver;
import java.sql.ParameterMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What needs no server. The server's tests have the rest. */
class DriverTest {
    /** No compiler checks these, since they are found by name. */
    @Test
    void everyMethodAndConstantAnswersAMethodOfJdbc() throws Exception {
        Map<Class<?>, Class<?>> faces = Map.of(
                ServiceConnection.class, Connection.class,
                ServiceStatement.class, Statement.class,
                PreparedQuery.class, PreparedStatement.class,
                PreparedQuery.Markers.class, ParameterMetaData.class,
                Rows.class, ResultSet.class,
                RowsDescription.class, ResultSetMetaData.class,
                ServerDescription.class, DatabaseMetaData.class);
        for (var face : faces.entrySet()) {
            for (Method own : face.getKey().getDeclaredMethods()) {
                if (Modifier.isPublic(own.getModifiers()) && !own.getName().equals("invoke")) {
                    assertThat(face.getValue()
                                    .getMethod(own.getName(), own.getParameterTypes())
                                    .getReturnType())
                            .isEqualTo(own.getReturnType());
                }
            }
        }
        Properties answers = new Properties();
        try (InputStream in = Facade.class.getResourceAsStream("answers.properties")) {
            answers.load(in);
        }
        assertThat(faces.values().stream()
                        .flatMap(face -> Stream.of(face.getDeclaredMethods()))
                        .map(method -> method.getDeclaringClass().getSimpleName() + "." + method.getName()))
                .containsAll(answers.stringPropertyNames());
    }

    @ParameterizedTest
    @ValueSource(strings = {"org.pentaho.di.trans.dataservice.jdbc.ThinDriver", "org.pentaho.di.core.jdbc.ThinDriver"})
    void itLoadsUnderTheOriginalsNamesOnJava8(String name) throws Exception {
        Driver driver =
                Class.forName(name).asSubclass(Driver.class).getConstructor().newInstance();
        assertThat(driver.acceptsURL("jdbc:pdi://host/kettle")).isTrue();
        assertThat(driver.connect("jdbc:other:", null)).isNull();
        try (InputStream bytes = driver.getClass().getResourceAsStream("ThinDriver.class")) {
            assertThat(bytes.readNBytes(8)).endsWith(0, 52);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            jdbc:pdi://host                                  | http://host/kettle/
            jdbc:pdi://host:8080/pentaho/kettle/?secure=true | https://host:8080/pentaho/kettle/
            jdbc:pdi://[::1]:9/kettle?webappname=pentaho-di  | http://[::1]:9/pentaho-di/kettle/
            """)
    void aUrlNamesAWebAddress(String url, String base) throws SQLException {
        assertThat(new Options(url, null).base()).isEqualTo(base);
    }

    @Test
    void propertiesBeatTheUrlWhoseValuesMayBeEncodedTwice() throws SQLException {
        Properties properties = new Properties();
        properties.put("user", "bob");
        Options options = new Options(
                "jdbc:pdi://host/kettle?user=ann&PARAMETER_A=a%2520b&PARAMETER_B=1%2B5%25&debugtrans=x"
                        + "&proxyhostname=localhost&nonproxyhosts=h.*",
                properties);
        assertThat(options.get("user")).isEqualTo("bob");
        assertThat(options.parameters()).isEqualTo(Map.of("PARAMETER_A", "a b", "PARAMETER_B", "1+5%"));
        assertThat(options.proxy()).isEqualTo(Proxy.NO_PROXY);
        assertThat(options.warning().getMessage()).contains("debugtrans");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            jdbc:pdi:host?password=hush                 | must look like
            jdbc:pdi://host?password=hush%              | percent sign
            jdbc:pdi://host?password=hush&secure=yes    | true or false
            jdbc:pdi://host?password=hush&local=true    | not supported
            jdbc:pdi://host?password=hush&certificate=a | needs secure=true
            """)
    void aBadUrlIsExplainedWithoutItsPassword(String url, String message) {
        assertThatThrownBy(() -> new Options(url, null).base())
                .hasMessageContaining(message)
                .hasMessageNotContaining("hush");
    }

    @Test
    void quotesAndCommentsHideMarkersAndEscapes() {
        assertThat(SqlText.markers("SELECT 'it''s ?', \"?\", ? -- ?\n, /* ? */ ?"))
                .isEqualTo(2);
        assertThat(SqlText.withoutEscapes("'{d x}' {fn TIMESTAMPADD(SQL_TSI_DAY, 1, {ts 'x'})}"))
                .isEqualToIgnoringWhitespace("'{d x}' TIMESTAMPADD(DAY, 1, TIMESTAMP 'x')");
    }
}
