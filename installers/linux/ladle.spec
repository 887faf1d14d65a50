# The files are final: stripping or repacking one would break the runtime or the start-up caches.
%global __os_install_post %{nil}
%global _build_id_links none
%global _binary_payload w10.zstdio

Name: ladle
Version: %{ladle_version}
Release: 1
Summary: Designer and engine for Kettle's data flows
License: See /opt/ladle/THIRD-PARTY.txt
AutoReqProv: no
Requires: bash, gtk3, libXtst, libXxf86vm

%description
Opens, edits and runs Kettle's .ktr and .kjb files as they are, and serves
any step as a SQL table. It has its own Java runtime.

%install
cp -a "%{ladle_root}"/. "%{buildroot}"

%files
%defattr(-,root,root,-)
/opt/ladle
/usr/bin/*
/usr/lib/systemd/system/ladle.service
/usr/share/applications/ladle.desktop
/usr/share/bash-completion/completions/ladle
/usr/share/icons/hicolor/scalable/apps/ladle.svg
/usr/share/mime/packages/ladle.xml
