<?xml version="1.0"?>
<!-- What a model never has: a hierarchy of parents and children, and one without an All member. -->
<Schema name="Staff">
  <Cube name="Pay">
    <Table name="staff"/>
    <Dimension name="Boss" foreignKey="id">
      <Hierarchy hasAll="true" primaryKey="id">
        <Table name="staff" alias="people"/>
        <Level name="Person" column="id" nameColumn="name" parentColumn="boss" type="Numeric" uniqueMembers="true"/>
      </Hierarchy>
    </Dimension>
    <Dimension name="Place">
      <Hierarchy hasAll="false">
        <Level name="Floor" column="floor"/>
        <Level name="Desk" column="name"/>
      </Hierarchy>
    </Dimension>
    <Measure name="Pay" column="pay" aggregator="sum" formatString="|#|style=red"/>
  </Cube>
</Schema>
