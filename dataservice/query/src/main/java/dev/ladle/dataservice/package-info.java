/// SQL on data services: a query becomes a generated transformation, fed by the services' own.
package dev.ladle.dataservice;
