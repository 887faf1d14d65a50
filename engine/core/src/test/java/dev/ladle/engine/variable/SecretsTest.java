package dev.ladle.engine.variable;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.Homes;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.settings.TypedPasswords;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretsTest {
    record Login(
            @Setting(tag = "user", label = "User") String user,

            @Setting(tag = "password", label = "Password", kind = Kind.PASSWORD)
            String password) {}

    record Servers(
            @Setting(tag = "", label = "Proxy") Login proxy,
            @Setting(tag = "logins/login", label = "Logins") List<Login> logins) {}

    private static final Login OLD = new Login("ada", Passwords.obfuscate("old"));

    @TempDir
    Path folder;

    @Test
    void onlyTypedPasswordsBecomeVariables() {
        Servers original = new Servers(new Login("bob", "plain"), List.of(OLD));
        TypedPasswords passwords = new TypedPasswords(original);
        assertThat(passwords.hiddenIn(original)).isSameAs(original);

        Servers typed = new Servers(
                new Login("bob", "pa$1\\s"),
                List.of(new Login("x", "${P}"), new Login("y", ""), OLD, new Login("z", "a:${P}")));
        Servers hidden = passwords.hiddenIn(typed);
        assertThat(hidden).isEqualTo(passwords.hiddenIn(typed));
        assertThat(hidden.logins.subList(0, 3)).isEqualTo(typed.logins.subList(0, 3));
        assertThat(List.of(hidden.proxy, hidden.logins.getLast()))
                .allMatch(login -> login.password.startsWith("${Ladle.Secret."))
                .extracting(login -> Passwords.resolve(login.password, Variables.NONE.with("P", "p")))
                .containsExactly("pa$1\\s", "a:p");
        assertThatThrownBy(() -> passwords.hiddenIn(new Login("", hidden.proxy.password + "x")))
                .hasMessageContaining("whole password");
    }

    @Test
    void aPasswordIsStoredPrivatelyWithTheFileThatUsesIt() throws IOException {
        String variable = Secrets.hold("hünter2");
        Path stored = Homes.ladle().resolve("secrets").resolve(variable.replaceAll(".*\\.|}", ""));
        assertThat(stored).doesNotExist();
        KettleFiles.save(
                KettleFiles.parse("<job><password>" + variable + "</password></job>"), folder.resolve("a.kjb"));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(stored)))
                .isEqualTo("rw-------");
        assertThat(Passwords.resolve(variable, Variables.NONE)).isEqualTo("hünter2");
        Files.delete(stored);
        assertThatThrownBy(() -> Passwords.resolve(variable, Variables.NONE)).hasMessageContaining("Type it again");
        assertThat(Passwords.resolve(variable, Variables.NONE.with(variable.replaceAll("[${}]", ""), "given")))
                .isEqualTo("given");
    }

    @Test
    void nothingButAPasswordSettingResolvesOne() {
        String variable = Secrets.hold("hunter2");
        assertThat(Homes.variables().all()).doesNotContainValue("hunter2");
        assertThat(Homes.variables().expand(variable)).isEqualTo(variable);
        assertThat(Variables.NONE.unsetIn(variable)).isEmpty();
        assertThat(Passwords.resolve("${P}", Variables.NONE.withQueryValues(Map.of("P", variable))))
                .isEqualTo(variable);
    }
}
