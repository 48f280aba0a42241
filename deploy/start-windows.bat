@echo off
rem Double-click this to start Hangman. It finds or fetches a Python, and launcher\launch.py does
rem the rest. Any arguments are those of the hangman command.
rem There are no bracketed blocks here, because a bracket in a folder's name would end one.
setlocal
title Hangman
set "launcher=%~dp0launcher"
set "tools=%LOCALAPPDATA%\hangman-launcher"
if not exist "%launcher%\launch.py" goto not_extracted

set python="%tools%\environment\Scripts\python.exe"
%python% "%launcher%\check_python.py" >nul 2>&1
if "%errorlevel%"=="0" goto launch
set python=py -3
%python% "%launcher%\check_python.py" >nul 2>&1
if "%errorlevel%"=="0" goto launch
set python=py -3.13
%python% "%launcher%\check_python.py" >nul 2>&1
if "%errorlevel%"=="0" goto launch
set python=python
%python% "%launcher%\check_python.py" >nul 2>&1
if "%errorlevel%"=="0" goto launch

echo Fetching Python for Hangman. This needs the internet, this time only.
set "UV_PYTHON_INSTALL_DIR=%tools%\python"
rem A school's filter has its own certificate, which only the system knows.
set "UV_SYSTEM_CERTS=1"
if exist "%tools%\uv.exe" goto fetch_python
if not exist "%tools%" mkdir "%tools%"
set "release=https://github.com/astral-sh/uv/releases/download/0.14.0"
curl.exe --fail --location --progress-bar --ssl-revoke-best-effort --output "%tools%\uv.zip" %release%/uv-x86_64-pc-windows-msvc.zip
if not "%errorlevel%"=="0" goto no_python
rem By its full path, because the tar that comes with Git reads no zip.
"%SystemRoot%\System32\tar.exe" -xf "%tools%\uv.zip" -C "%tools%"
if not "%errorlevel%"=="0" goto no_python
del "%tools%\uv.zip"

:fetch_python
rem Windows on Arm runs this build too, and more libraries are ready-built for it.
set "build=cpython-3.13-windows-x86_64-none"
"%tools%\uv.exe" python install --no-bin --no-registry %build%
if not "%errorlevel%"=="0" goto no_python
set python="%tools%\uv.exe" run --no-project --managed-python --python %build% python

:launch
%python% "%launcher%\launch.py" "%tools%\environment" %*
if "%errorlevel%"=="0" exit /b 0
echo.
echo Hangman has stopped. The lines above say why.
goto failed

:not_extracted
echo This file needs the rest of Hangman's folder. If that is a zip, right-click it,
echo choose Extract All, and double-click this file in the new folder.
goto failed

:no_python
echo.
echo Python could not be fetched. Check the internet connection, or install
echo Python 3.13 from python.org, and try again.

:failed
pause
exit /b 1
