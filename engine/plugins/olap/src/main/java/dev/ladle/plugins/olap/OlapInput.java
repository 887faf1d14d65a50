package dev.ladle.plugins.olap;

import dev.ladle.engine.log.Log;
import dev.ladle.engine.step.Discovering;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;

@Step(
        id = "OlapInput",
        title = "OLAP input",
        folder = Folder.INPUT,
        help = "Sends an MDX query to a server that speaks XML for Analysis, and reads its grid as rows of text.",
        icon = "M2 9h9v10H2z M2 9l4-4h9l-4 4 M15 5v10l-4 4 M17 12h5 M19.5 9.5L22 12l-2.5 2.5")
public record OlapInput(
        @Setting(
                tag = "url",
                label = "XMLA address",
                help = "Such as https://olap.example.com/mondrian/xmla.",
                kind = Kind.VARIABLE_TEXT,
                required = true)
        String url,

        @Setting(tag = "username", label = "User", help = "Sent by Basic authentication.", kind = Kind.VARIABLE_TEXT)
        String user,

        @Setting(tag = "password", label = "Password", kind = Kind.PASSWORD)
        String password,

        @Setting(
                tag = "catalog",
                label = "Catalog",
                help = "Empty takes the server's first.",
                kind = Kind.VARIABLE_TEXT)
        String catalog,

        @Setting(
                tag = "mdx",
                label = "MDX",
                help = "A query of up to two axes.",
                kind = Kind.LONG_TEXT,
                required = true)
        String mdx,

        @Setting(tag = "variables_active", label = "Replace variables in the MDX")
        boolean expandsVariables)
        implements StepSettings, Discovering {

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.discovered();
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.QUERIES);
    }

    @Override
    public Schema discover(Environment environment) {
        try (XmlaServer server = new XmlaServer(this, environment, Log.SILENT)) {
            return server.execute(query(environment), answer -> new Grid(answer, server).fields());
        }
    }

    @Override
    public Operator open(StepContext context) {
        String query = query(context);
        XmlaServer server = context.own(new XmlaServer(this, context, context.log()));
        return Operator.inOrder((_, out) -> context.counters()
                .input()
                .add(server.execute(query, answer -> new Grid(answer, server).emit(context.batchSize(), out))));
    }

    private String query(Environment environment) {
        return expandsVariables ? MdxText.of(environment.variables().expandToParts(mdx)) : mdx;
    }
}
