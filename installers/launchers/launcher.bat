@echo off
rem Starts Ladle from wherever its folder is. LADLE_JAVA_OPTS reaches the JVM.
setlocal
for %%I in ("%~dp0..") do set "LADLE_INSTALL=%%~fI"
set "LADLE_CACHE=run"
set "LADLE_FIRST=@COMMAND@"
if not defined LADLE_FIRST set "LADLE_FIRST=%~1"
if not defined LADLE_FIRST set "LADLE_FIRST=.ktr"
for %%E in (.ktr .kjb) do if /i "%LADLE_FIRST:~-4%"=="%%E" set "LADLE_CACHE=designer"
for %%C in (sql serve carte) do if "%LADLE_FIRST%"=="%%C" set "LADLE_CACHE=sql"
"%LADLE_INSTALL%\..\runtime\bin\java.exe" "@%LADLE_INSTALL%\lib\jvm.options" "-Dladle.install=%LADLE_INSTALL%" ^
  -cp "%LADLE_INSTALL%\lib\ladle.jar" "-XX:AOTCache=%LADLE_INSTALL%\lib\%LADLE_CACHE%.aot" ^
  %LADLE_JAVA_OPTS% dev.ladle.cli.Main @COMMAND@ %*
exit /b %ERRORLEVEL%
