; Installs the game for one user, with no need of an administrator. Saves are elsewhere, and it never touches them.
; The script `package` defines VERSION, FILES, REMOVE_FILES and OUTPUT.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
!include LogicLib.nsh
!include MUI2.nsh

!define TITLE "KIT-E: Nine Lives"
!define FILE_TITLE "KIT-E Nine Lives" ; a file's name can have no colon
!define AUTHORS "The shooter3 authors"
!define SHORTCUT "$SMPROGRAMS\${FILE_TITLE}.lnk"
!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\shooter3"

Name "${TITLE}"
OutFile "${OUTPUT}"
BrandingText "Version ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${FILE_TITLE}"
InstallDirRegKey HKCU "${APPS_KEY}" InstallLocation

!define MUI_ICON ../icons/shooter3.ico
!define MUI_UNICON ../icons/shooter3.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP side.bmp
!define MUI_FINISHPAGE_RUN "$INSTDIR\shooter3.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "The game will be removed from this folder. Your saves and settings stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${TITLE}"
VIAddVersionKey FileDescription "Installer of ${TITLE}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "${AUTHORS}, under the MIT licence"

; A running game would lose its pictures, and keep its program. Windows lets nobody write to a program that runs.
!macro WaitForGameToQuit
    ${While} ${FileExists} "$INSTDIR\shooter3.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\shooter3.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL "Quit ${TITLE} first." /SD IDCANCEL IDRETRY`
            Abort
        ${EndIf}
    ${EndWhile}
!macroend

Section Install
    !insertmacro WaitForGameToQuit
    ; The game reads whole folders, so an earlier version must leave no file behind.
    ${If} ${FileExists} "$INSTDIR\shooter3.exe"
        ExecWait '"$INSTDIR\uninstall-shooter3.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall-shooter3.exe"
    CreateShortcut "${SHORTCUT}" "$INSTDIR\shooter3.exe"

    WriteRegStr HKCU "${APPS_KEY}" DisplayName "${TITLE}"
    WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APPS_KEY}" DisplayIcon "$INSTDIR\shooter3.exe"
    WriteRegStr HKCU "${APPS_KEY}" Publisher "${AUTHORS}"
    WriteRegStr HKCU "${APPS_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${APPS_KEY}" UninstallString '"$INSTDIR\uninstall-shooter3.exe"'
    WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
    WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${APPS_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro WaitForGameToQuit
    ; By name, because the player may have chosen a folder that holds other things.
    !include "${REMOVE_FILES}"
    Delete "$INSTDIR\uninstall-shooter3.exe"
    RMDir "$INSTDIR"
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${APPS_KEY}"
SectionEnd
