package dev.ladle.dataservice.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.function.Relation;
import dev.ladle.engine.variable.Variables;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExampleServiceTest {

    @Test
    void theExamplePushesItsFilterDownBeforeAndAfterItsDatabaseExists(@TempDir Path folder) {
        Path file = Path.of(System.getProperty("ladle.checkout"), "examples", "sales-service.ktr");
        for (int query = 0; query < 2; query++) {
            Service sales = Catalog.of(
                            KettleFiles.readTransformation(file),
                            Variables.NONE
                                    .with("java.io.tmpdir", folder.toString())
                                    .with("user.name", "ana"))
                    .require("sales");
            assertThat(sales.schema().names())
                    .containsExactly("id", "region", "product", "quantity", "price", "amount");
            Answer south = Answer.of(new ServiceReader(), sales, Predicate.compare("region", Relation.EQUAL, "South"));
            assertThat(south.column(1)).hasSize((int) south.sent()).containsOnly("South");
        }
    }
}
