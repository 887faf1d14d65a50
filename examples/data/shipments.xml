<?xml version="1.0" encoding="UTF-8"?>
<shipments>
  <shipment order="1001">
    <route>Lisbon/Porto</route>
    <weight>28.5</weight>
  </shipment>
  <shipment order="1002">
    <route>Malmö/Lund</route>
    <weight>31</weight>
  </shipment>
  <shipment order="1003">
    <route>Singapore/Johor</route>
    <weight>4.25</weight>
  </shipment>
  <shipment order="1004">
    <route>Beirut/Byblos</route>
    <weight>12</weight>
  </shipment>
</shipments>
