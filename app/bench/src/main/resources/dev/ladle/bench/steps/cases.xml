<cases>
  <!--
    Cases on generated rows, for `tools/bench steps`. The tags of a case:

    step        the measured step's type and settings, which add to those under <usual>
    rows        the names of its input's fields, from Orders.java
    constants   more fields, with one text each
    extra       a number of Integer fields more
    written-by  a step that writes the rows to ${FILE}, for the measured step to read
    source      the step makes ${ROWS} rows by itself
    error-hop, zone, file, server

    In a step, <each/> lists all fields with their types and masks, and with any tags that it holds.
  -->
  <connection>
    <name>db</name><type>POSTGRESQL</type><server>127.0.0.1</server><port>${PORT}</port>
    <database>postgres</database><username>postgres</username>
    <attributes><attribute><code>SQL_CONNECT</code><attribute>CREATE TEMP TABLE orders
      (id BIGINT, customer BIGINT, city TEXT, price FLOAT8, placed TIMESTAMP, note TEXT)</attribute></attribute></attributes>
  </connection>

  <usual>
    <type>TextFileOutput</type><type>CsvInput</type><type>TextFileInput</type><type>OldTextFileInput</type>
    <separator>,</separator><enclosure>"</enclosure><header>Y</header><encoding>UTF-8</encoding>
  </usual>
  <usual>
    <type>TextFileOutput</type><format>UNIX</format><enclosure_fix_disabled>N</enclosure_fix_disabled>
    <file><name>${FILE}</name></file>
  </usual>
  <usual>
    <type>CsvInput</type><filename>${FILE}</filename><lazy_conversion>N</lazy_conversion>
    <newline_possible>N</newline_possible><fields><each/></fields>
  </usual>
  <usual>
    <type>TextFileInput</type><type>OldTextFileInput</type><file><name>${FILE}</name></file><format>mixed</format>
    <escapechar/><nr_headerlines>1</nr_headerlines><fields><each/></fields>
  </usual>

  <!-- Delimited text -->
  <case><title>plain</title><step><type>CsvInput</type></step><written-by><type>TextFileOutput</type></written-by></case>
  <case><title>bignumber</title><rows>id customer city amount tax note</rows>
    <step><type>CsvInput</type></step><written-by><type>TextFileOutput</type></written-by></case>
  <case><title>timestamp</title><rows>id customer city price stamp note</rows>
    <step><type>CsvInput</type></step><written-by><type>TextFileOutput</type></written-by></case>
  <case><title>month-names-and-offsets</title><rows>id city logged sent note</rows><zone>Europe/Berlin</zone>
    <step><type>CsvInput</type></step><written-by><type>TextFileOutput</type></written-by></case>
  <case><title>daylight-saving</title><zone>America/New_York</zone>
    <step><type>CsvInput</type></step><written-by><type>TextFileOutput</type></written-by></case>
  <case><title>latin-1</title><rows>id customer town price placed note</rows>
    <step><type>CsvInput</type><encoding>ISO-8859-1</encoding></step>
    <written-by><type>TextFileOutput</type><encoding>ISO-8859-1</encoding></written-by></case>
  <case><title>windows-1252</title><rows>id customer town price placed note</rows>
    <step><type>CsvInput</type><encoding>windows-1252</encoding></step>
    <written-by><type>TextFileOutput</type><encoding>windows-1252</encoding></written-by></case>
  <case><title>quoted-line-breaks</title><rows>id customer city price placed address</rows>
    <step><type>CsvInput</type><newline_possible>Y</newline_possible></step>
    <written-by><type>TextFileOutput</type></written-by></case>
  <case><title>500-columns</title><extra>494</extra>
    <step><type>CsvInput</type></step><written-by><type>TextFileOutput</type></written-by></case>
  <case><title>one-row-in-100-to-an-error-hop</title><rows>count id city price placed note</rows><error-hop/>
    <step><type>CsvInput</type><fields><field><name>count</name><type>Integer</type></field>
      <field><name>id</name><type>Integer</type></field><field><name>city</name><type>String</type></field>
      <field><name>price</name><type>Number</type></field>
      <field><name>placed</name><type>Date</type><format>yyyy-MM-dd HH:mm:ss</format></field>
      <field><name>note</name><type>String</type></field></fields></step>
    <written-by><type>TextFileOutput</type></written-by></case>
  <case><title>plain</title><step><type>TextFileInput</type></step><written-by><type>TextFileOutput</type></written-by></case>
  <case><title>latin-1-trimmed-with-line-breaks</title><rows>id customer town price placed address</rows>
    <step><type>TextFileInput</type><encoding>ISO-8859-1</encoding><fields><each><trim_type>both</trim_type></each></fields></step>
    <written-by><type>TextFileOutput</type><encoding>ISO-8859-1</encoding></written-by></case>
  <case><title>escape-character-and-row-numbers</title>
    <step><type>TextFileInput</type><escapechar>\</escapechar><rownum>Y</rownum><rownum_field>line</rownum_field>
      <include>Y</include><include_field>file</include_field><noempty>Y</noempty></step>
    <written-by><type>TextFileOutput</type></written-by></case>
  <case><title>plain</title><step><type>OldTextFileInput</type></step><written-by><type>TextFileOutput</type></written-by></case>
  <case><title>plain</title><rows>id placed</rows>
    <step><type>FixedInput</type><filename>${FILE}</filename><line_feed>Y</line_feed><lazy_conversion>N</lazy_conversion>
      <header>N</header><fields><field><name>id</name><type>Integer</type><width>7</width></field>
      <field><name>placed</name><type>Date</type><format>yyyy-MM-dd HH:mm:ss</format><width>19</width></field></fields></step>
    <written-by><type>TextFileOutput</type><separator/><header>N</header></written-by></case>
  <case><title>plain</title>
    <step><type>GetFilesRowsCount</type><file><name>${FILE}</name></file><rows_count_fieldname>rows</rows_count_fieldname>
      <rowseparator_format>CR</rowseparator_format></step>
    <written-by><type>TextFileOutput</type></written-by></case>
  <case><title>plain</title><step><type>TextFileOutput</type><file><name>out</name></file></step></case>
  <case><title>latin-1</title><rows>id customer town price placed note</rows>
    <step><type>TextFileOutput</type><encoding>ISO-8859-1</encoding><file><name>out</name></file></step></case>
  <case><title>bignumber</title><rows>id customer city amount tax note</rows>
    <step><type>TextFileOutput</type><file><name>out</name></file></step></case>
  <case><title>month-names-and-offsets</title><rows>id city logged sent note</rows><zone>Europe/Berlin</zone>
    <step><type>TextFileOutput</type><file><name>out</name></file></step></case>

  <!-- Other files -->
  <case><title>plain</title><rows>id city price note</rows>
    <step><type>JsonInput</type><file><name>${FILE}_0.json</name></file><fields><each><path>$.data[*].{name}</path></each></fields></step>
    <written-by><type>JsonOutput</type><operation_type>writetofile</operation_type><jsonBloc>data</jsonBloc>
      <nrRowsInBloc>${ROWS}</nrRowsInBloc><file><name>${FILE}</name><extention>json</extention></file>
      <fields><field><name>id</name><element>id</element></field><field><name>city</name><element>city</element></field>
        <field><name>price</name><element>price</element></field><field><name>note</name><element>note</element></field></fields></written-by></case>
  <usual><type>XMLOutput</type><xml_main_element>all</xml_main_element><xml_repeat_element>row</xml_repeat_element>
    <encoding>UTF-8</encoding><file><name>${FILE}</name><extention>xml</extention></file><fields><each/></fields></usual>
  <case><title>plain</title>
    <step><type>getXMLData</type><file><name>${FILE}.xml</name></file><loopxpath>/all/row</loopxpath>
      <fields><each><xpath>{name}</xpath></each></fields></step>
    <written-by><type>XMLOutput</type></written-by></case>
  <case><title>plain</title>
    <step><type>XMLInputStream</type><filename>${FILE}.xml</filename>
      <includeXmlDataValueField>Y</includeXmlDataValueField><xmlDataValueField>value</xmlDataValueField></step>
    <written-by><type>XMLOutput</type></written-by></case>
  <case><title>plain</title><rows>city</rows>
    <step><type>YamlInput</type><file><name>${FILE}</name></file><fields><field><name>city</name><path>city</path></field></fields></step>
    <constants><key>---&#10;city:</key></constants>
    <written-by><type>TextFileOutput</type><separator>&#32;</separator><enclosure/><header>N</header>
      <fields><field><name>key</name><type>String</type></field><field><name>city</name><type>String</type></field></fields></written-by></case>
  <case><title>xlsx</title>
    <step><type>ExcelInput</type><file><name>${FILE}.xlsx</name></file><header>Y</header><fields><each/></fields></step>
    <written-by><type>TypeExitExcelWriterStep</type><header>Y</header>
      <file><name>${FILE}</name><extention>xlsx</extention><sheetname>rows</sheetname></file></written-by></case>
  <case><title>xls</title>
    <step><type>ExcelOutput</type><header>Y</header><file><name>out</name><extention>xls</extention><splitevery>60000</splitevery></file></step></case>
  <case><title>plain</title>
    <step><type>ParquetInput</type><file><environment>Local</environment><name>${FILE}.parquet</name></file></step>
    <written-by><type>ParquetOutput</type><filename>${FILE}</filename><extension>parquet</extension></written-by></case>
  <case><title>plain</title><step><type>ParquetOutput</type><filename>out</filename><overrideOutput>Y</overrideOutput></step></case>
  <case><title>plain</title><step><type>CubeInput</type><file><name>${FILE}</name></file></step>
    <written-by><type>CubeOutput</type><file><name>${FILE}</name></file></written-by></case>
  <case><title>plain</title><step><type>CubeOutput</type><file><name>out</name></file></step></case>
  <case><title>4096-keys</title><rows>id note</rows>
    <step><type>PropertyInput</type><file><name>${FILE}</name></file>
      <fields><field><name>value</name><type>String</type><column>value</column></field></fields></step>
    <written-by><type>TextFileOutput</type><separator>=</separator></written-by></case>
  <case><title>4096-keys</title><step><type>PropertyOutput</type><keyfield>id</keyfield><valuefield>note</valuefield>
    <file><name>out</name></file></step></case>
  <case><title>a-file-a-row</title><file><name>a.txt</name><text>é</text></file><constants><from>a.txt</from><to>b.txt</to></constants>
    <step><type>ChangeFileEncoding</type><filenamefield>from</filenamefield><targetfilenamefield>to</targetfilenamefield>
      <sourceencoding>UTF-8</sourceencoding><targetencoding>ISO-8859-1</targetencoding></step></case>
  <case><title>a-file-a-row</title><file><name>a.txt</name><text/></file><constants><file>a.txt</file></constants>
    <step><type>FileLocked</type><filenamefield>file</filenamefield><resultfieldname>locked</resultfieldname></step></case>
  <case><title>a-file-a-row</title><constants><file>a.txt</file></constants>
    <step><type>FilesToResult</type><filename_field>file</filename_field></step></case>
  <case><title>a-folder-a-row</title><constants><folder>${user.dir}</folder></constants>
    <step><type>GetSubFolders</type><foldername_dynamic>Y</foldername_dynamic><foldername_field>folder</foldername_field></step></case>

  <!-- Servers and programs -->
  <case><title>postgresql</title><server>PostgreSQL</server><source/>
    <step><type>TableInput</type><connection>db</connection><variables_active>Y</variables_active>
      <sql>SELECT n AS id, n % 50000 AS customer, 'Porto' AS city, n / 100::FLOAT8 AS price,
        TIMESTAMP '2020-01-01' + n * INTERVAL '1 minute' AS placed, 'leave at ' || n AS note FROM generate_series(1, ${ROWS}) n</sql></step></case>
  <case><title>postgresql</title><server>PostgreSQL</server>
    <step><type>TableOutput</type><connection>db</connection><table>orders</table><commit>1000</commit><use_batch>Y</use_batch></step></case>
  <case><title>postgresql</title><server>PostgreSQL</server>
    <step><type>PGBulkLoader</type><connection>db</connection><table>orders</table><load_action>INSERT</load_action>
      <mapping><stream_name>id</stream_name><field_name>id</field_name></mapping>
      <mapping><stream_name>price</stream_name><field_name>price</field_name></mapping>
      <mapping><stream_name>placed</stream_name><field_name>placed</field_name></mapping>
      <mapping><stream_name>note</stream_name><field_name>note</field_name></mapping></step></case>
  <case><title>postgresql</title><server>PostgreSQL</server>
    <step><type>DBProc</type><connection>db</connection><procedure>upper</procedure><result><name>loud</name><type>String</type></result>
      <lookup><arg><name>city</name><direction>IN</direction><type>String</type></arg></lookup></step></case>
  <case><title>postgresql</title><server>PostgreSQL</server>
    <step><type>ColumnExists</type><connection>db</connection><tablename>orders</tablename><columnnamefield>city</columnnamefield>
      <resultfieldname>found</resultfieldname></step></case>
  <case><title>postgresql</title><server>PostgreSQL</server><constants><schema>information_schema</schema></constants>
    <step><type>GetTableNames</type><connection>db</connection><dynamicSchema>Y</dynamicSchema><schemaNameField>schema</schemaNameField>
      <includeTable>Y</includeTable><tablenamefieldname>table</tablenamefieldname></step></case>
  <case><title>postgresql</title><server>PostgreSQL</server><constants><sql>INSERT INTO orders (id) VALUES (1)</sql></constants>
    <step><type>ExecSQLRow</type><connection>db</connection><sql_field>sql</sql_field></step></case>
  <case><title>postgresql</title><server>PostgreSQL</server><constants><flag>new</flag></constants>
    <step><type>SynchronizeAfterMerge</type><connection>db</connection><commit>1000</commit><use_batch>Y</use_batch>
      <operation_order_field>flag</operation_order_field><order_insert>new</order_insert>
      <lookup><table>orders</table><key><field>id</field><condition>=</condition><name>id</name></key>
        <value><name>id</name></value><value><name>note</name></value></lookup></step></case>
  <usual><type>MongoDbOutput</type><mongo_host>127.0.0.1</mongo_host><mongo_port>${PORT}</mongo_port><mongo_db>ladle_bench</mongo_db>
    <mongo_collection>orders</mongo_collection><truncate>Y</truncate><batch_insert_size>1000</batch_insert_size>
    <mongo_fields><mongo_field><incoming_field_name>id</incoming_field_name><mongo_doc_path>id</mongo_doc_path></mongo_field>
      <mongo_field><incoming_field_name>note</incoming_field_name><mongo_doc_path>note</mongo_doc_path></mongo_field></mongo_fields></usual>
  <case><title>two-fields</title><server>MongoDB</server><step><type>MongoDbOutput</type></step></case>
  <case><title>as-json</title><server>MongoDB</server><written-by><type>MongoDbOutput</type><mongo_collection>orders${ROWS}</mongo_collection></written-by>
    <step><type>MongoDbInput</type><hostname>127.0.0.1</hostname><port>${PORT}</port><db_name>ladle_bench</db_name>
      <collection>orders${ROWS}</collection><output_json>Y</output_json><json_field_name>json</json_field_name></step></case>
  <case><title>loopback</title><step><type>HTTP</type><url>${URL}</url><result><name>answer</name></result></step></case>
  <case><title>loopback</title>
    <step><type>HTTPPOST</type><url>${URL}</url><requestEntity>note</requestEntity><result><name>answer</name></result></step></case>
  <case><title>loopback</title><step><type>Rest</type><url>${URL}</url><method>GET</method><result><name>answer</name></result></step></case>
  <case><title>loopback</title><constants><url>${URL}</url></constants>
    <step><type>WebServiceAvailable</type><urlField>url</urlField><resultfieldname>up</resultfieldname></step></case>
  <case><title>echo</title><constants><command>echo</command></constants>
    <step><type>ExecProcess</type><processfield>command</processfield><resultfieldname>out</resultfieldname></step></case>

  <!-- Rows that are made -->
  <case><title>constants</title><source/><step><type>RowGenerator</type><limit>${ROWS}</limit>
    <fields><field><name>n</name><type>Integer</type><nullif>1</nullif></field></fields></step></case>
  <case><title>number-and-uuid</title><step><type>RandomValue</type><fields><field><name>n</name><type>random number</type></field>
    <field><name>u</name><type>random uuid4</type></field></fields></step></case>
  <case><title>visa</title><source/><step><type>RandomCCNumberGenerator</type><cardNumberFieldName>n</cardNumberFieldName>
    <fields><field><cctype>Visa</cctype><cclen>16</cclen><ccsize>${ROWS}</ccsize></field></fields></step></case>
  <case><title>clock</title><step><type>SystemInfo</type>
    <fields><field><name>now</name><type>system date (variable)</type></field></fields></step></case>

  <!-- Everyday uses of steps whose shared cases are about corners -->
  <case><title>discount</title><step><type>Formula</type><formula><field_name>net</field_name><value_type>Number</value_type>
    <formula_string>IF(AND([customer] > 900; [city] = "Porto"); ROUND([price] * 0.9; 2); [price])</formula_string></formula></step></case>
  <case><title>quotient</title><step><type>Formula</type><formula><field_name>share</field_name><value_type>Number</value_type>
    <formula_string>[price] / [id] * 100</formula_string></formula></step></case>
  <case><title>date-key</title><zone>Europe/Berlin</zone><step><type>Formula</type><formula><field_name>day</field_name><value_type>Integer</value_type>
    <formula_string>YEAR([placed]) * 10000 + MONTH([placed]) * 100 + DAY([placed])</formula_string></formula></step></case>
  <case><title>label</title><step><type>Formula</type><formula><field_name>label</field_name><value_type>String</value_type>
    <formula_string>UPPER(LEFT([city]; 3)) &amp; "-" &amp; [id]</formula_string></formula></step></case>
  <case><title>bignumber</title><rows>amount tax</rows><step><type>Calculator</type>
    <calculation><field_name>sum</field_name><calc_type>ADD</calc_type><field_a>amount</field_a><field_b>tax</field_b></calculation>
    <calculation><field_name>product</field_name><calc_type>MULTIPLY</calc_type><field_a>amount</field_a><field_b>tax</field_b></calculation></step></case>
  <case><title>bignumber-quotient</title><rows>amount tax</rows><step><type>Calculator</type>
    <calculation><field_name>share</field_name><calc_type>DIVIDE</calc_type><field_a>amount</field_a><field_b>tax</field_b></calculation></step></case>
  <case><title>one-row-in-100-to-an-error-hop</title><rows>count id city price placed note</rows><error-hop/>
    <step><type>SelectValues</type><fields><meta><name>count</name><type>Integer</type></meta></fields></step></case>
  <case><title>one-row-in-100-to-an-error-hop</title><error-hop/><step><type>Validator</type>
    <validator_field><name>customer</name><validation_name>known</validation_name><null_allowed>N</null_allowed>
      <data_type>Integer</data_type><min_value>500</min_value></validator_field></step></case>
  <case><title>escape-xml</title><rows>markup</rows><step><type>StringOperations</type>
    <fields><field><in_stream_name>markup</in_stream_name><mask_xml>escapexml</mask_xml></field></fields></step></case>
  <case><title>md5-of-six-fields</title><step><type>CheckSum</type><checksumtype>MD5</checksumtype><resultfieldName>sum</resultfieldName>
    <resultType>hexadecimal</resultType></step></case>
  <case><title>sha-256-of-two-fields</title><rows>id note</rows><step><type>CheckSum</type><checksumtype>SHA-256</checksumtype>
    <resultfieldName>sum</resultfieldName><resultType>hexadecimal</resultType></step></case>

  <!-- Steps with no shared case -->
  <case><title>sum</title><step><type>AggregateRows</type>
    <fields><field><name>price</name><rename>sum</rename><type>SUM</type></field></fields></step></case>
  <case><title>1000-rows</title><step><type>ReservoirSampling</type>
    <reservoir_sampling><sample_size>1000</sample_size><seed>1</seed></reservoir_sampling></step></case>
  <case><title>text</title><step><type>GetPreviousRowField</type>
    <fields><field><in_stream_name>city</in_stream_name><out_stream_name>before</out_stream_name></field></fields></step></case>
  <case><title>one-input</title><step><type>PrioritizeStreams</type><steps><step><name>rows</name></step></steps></step></case>
  <case><title>one-step</title><step><type>StepsMetrics</type><steps><step><name>rows</name></step></steps>
    <stepnamefield>name</stepnamefield></step></case>
  <case><title>text</title><step><type>SetValueField</type>
    <fields><field><name>city</name><replaceby>note</replaceby></field></fields></step></case>
  <case><title>with-rows</title><step><type>DetectEmptyStream</type></step></case>
  <case><title>plain</title><step><type>RowsToResult</type></step></case>
  <case><title>no-wait</title><step><type>Delay</type><timeout>0</timeout><scaletime>milliseconds</scaletime></step></case>
  <case><title>plain</title><step><type>WriteToLog</type><loglevel>log_level_basic</loglevel></step></case>
  <case><title>syntax</title><constants><address>ann.lee@example.org</address></constants>
    <step><type>MailValidator</type><emailfield>address</emailfield><resultfieldname>ok</resultfieldname></step></case>
  <case><title>visa</title><constants><card>4111111111111111</card></constants>
    <step><type>CreditCardValidator</type><fieldname>card</fieldname><resultfieldname>ok</resultfieldname></step></case>
  <case><title>one-segment</title><constants><message>FTX+AAA+1:2+text'</message></constants>
    <step><type>TypeExitEdi2XmlStep</type><inputfield>message</inputfield></step></case>
  <case><title>one-element</title><constants><xml>&lt;a>1&lt;/a></xml></constants>
    <file><name>a.xsd</name><text>&lt;schema xmlns="http://www.w3.org/2001/XMLSchema">&lt;element name="a" type="int"/>&lt;/schema></text></file>
    <step><type>XSDValidator</type><xmlstream>xml</xmlstream><resultfieldname>ok</resultfieldname><xsdsource>filename</xsdsource>
      <xdsfilename>a.xsd</xdsfilename></step></case>
  <case><title>groups-of-1000</title>
    <file><name>inner.ktr</name><text><![CDATA[<transformation><info><name>inner</name></info>
      <order><hop><from>in</from><to>out</to></hop></order>
      <step><name>in</name><type>MappingInput</type></step><step><name>out</name><type>Dummy</type></step></transformation>]]></text></file>
    <step><type>SingleThreader</type><filename>inner.ktr</filename><inject_step>in</inject_step><retrieve_step>out</retrieve_step>
      <batch_size>1000</batch_size></step></case>

  <left-out><reason>needs a server that tools/bench does not start</reason><type>Mail</type><type>SFTPPut</type>
    <type>KafkaConsumerInput</type><type>KafkaProducerOutput</type><type>S3CSVINPUT</type><type>S3FileOutputPlugin</type>
    <type>HadoopFileInputPlugin</type><type>HadoopFileOutputPlugin</type></left-out>
  <left-out><reason>only hands on what its caller gives it</reason><type>Injector</type><type>RowsFromResult</type>
    <type>FilesFromResult</type><type>RecordsFromStream</type></left-out>
  <left-out><reason>is part of the figures of Mapping</reason><type>MappingInput</type><type>MappingOutput</type></left-out>
  <left-out><reason>takes one row, or ends the run</reason><type>SetVariable</type><type>Abort</type></left-out>
  <left-out><reason>its few rows are its settings, or another step's</reason><type>DataGrid</type><type>MetaInject</type></left-out>
  <left-out><reason>is a part of queries, which tools/bench sql measures</reason><type>ServiceScan</type><type>SqlExpression</type>
    <type>SqlFilter</type><type>SqlJoin</type><type>SqlLimit</type><type>SqlTop</type><type>SqlUnion</type><type>SqlValues</type></left-out>
  <left-out><reason>needs a repository</reason><type>GetRepositoryNames</type></left-out>
  <left-out><reason>needs a report's definition</reason><type>ReportOutput</type></left-out>
  <left-out><reason>no step writes dBase files</reason><type>XBaseInput</type></left-out>
  <left-out><reason>each row compares two tables, at the database's pace</reason><type>TableCompare</type></left-out>
</cases>
