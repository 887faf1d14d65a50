drop schema if exists mondrian cascade;
create schema mondrian;
set search_path = mondrian;
create table facts (country varchar, town varchar, sold timestamp, amount int, paid boolean);
insert into facts values
    ('France', 'Lyon', '2024-03-01', 1000, true), ('France', 'Paris', '2025-05-02', 20, false),
    ('France', 'Paris', '2025-11-03', 30, true), ('Österreich', 'A & [B]', '2025-05-04', 4, true);
insert into facts select 'Many', 'T' || (1000 + x), '2023-01-01', x, false from generate_series(1, 200) x;
create table staff (id int, name varchar, boss int, floor varchar, pay int);
insert into staff values (1, 'Ada', null, 'Top', 9), (2, 'Bob', 1, 'Top', 5), (3, 'Cy', 2, 'Top', 2);
