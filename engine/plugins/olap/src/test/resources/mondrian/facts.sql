set database sql character literal false;
create table "facts" ("country" varchar(20), "town" varchar(20), "sold" date, "amount" int, "paid" boolean);
insert into "facts" values
    ('France', 'Lyon', date '2024-03-01', 1000, true), ('France', 'Paris', date '2025-05-02', 20, false),
    ('France', 'Paris', date '2025-11-03', 30, true), ('Österreich', 'A & [B]', date '2025-05-04', 4, true);
insert into "facts" select 'Many', 'T' || (1000 + x), date '2023-01-01', x, false from unnest(sequence_array(1, 200, 1)) as t(x);
create table "staff" ("id" int, "name" varchar(20), "boss" int, "floor" varchar(20), "pay" int);
insert into "staff" values (1, 'Ada', null, 'Top', 9), (2, 'Bob', 1, 'Top', 5), (3, 'Cy', 2, 'Top', 2);
shutdown;
