; A per-user installer: it asks for no administrator, and never touches the player's own files.
; installers/windows.py passes the version, the paths and the other values that are not defined here.

; Debian's NSIS can make a 64-bit installer, which also runs where there is no 32-bit support. The official one cannot.
!if /FileExists "${NSISDIR}\Stubs\zlib-amd64-unicode"
  !define TARGET amd64-unicode
!else
  !define TARGET x86-unicode
!endif
Target ${TARGET}
!ifdef SIGNER
  !addplugindir "${SIGNED_PLUGINS}\${TARGET}"
  !uninstfinalize '"${PYTHON}" "${SIGNER}" "%1"' = 0
  !finalize '"${PYTHON}" "${SIGNER}" "%1"' = 0
!endif
!ifndef QUICK
  SetCompressor /SOLID lzma
!endif

!include LogicLib.nsh
!include MUI2.nsh

!define PROGRAM "$INSTDIR\tressette.exe"
!define FILE_TYPE "Tressette.Match"
!define CLASSES "Software\Classes"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tressette"
!define SHCNE_ASSOCCHANGED 0x08000000

Name "Tressette"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
InstallDir "$LOCALAPPDATA\Programs\Tressette"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Tressette ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PANEL}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(SavesStay)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Italian
!insertmacro MUI_LANGUAGE Norwegian
!insertmacro MUI_LANGUAGE Croatian

LangString MatchFile ${LANG_ENGLISH} "Tressette match"
LangString MatchFile ${LANG_ITALIAN} "Partita di Tressette"
LangString MatchFile ${LANG_NORWEGIAN} "Tressette-parti"
LangString MatchFile ${LANG_CROATIAN} "Partija trešete"
LangString StillOpen ${LANG_ENGLISH} "Tressette is open. Close it and try again."
LangString StillOpen ${LANG_ITALIAN} "Tressette è aperto. Chiudilo e riprova."
LangString StillOpen ${LANG_NORWEGIAN} "Tressette er åpent. Lukk det og prøv igjen."
LangString StillOpen ${LANG_CROATIAN} "Tressette je otvoren. Zatvori ga i pokušaj ponovno."
LangString SavesStay ${LANG_ENGLISH} "Tressette will be removed. Your preferences, matches and decks are kept."
LangString SavesStay ${LANG_ITALIAN} "Tressette verrà rimosso. Preferenze, partite e mazzi saranno conservati."
LangString SavesStay ${LANG_NORWEGIAN} "Tressette blir fjernet. Innstillingene, partiene og kortstokkene dine beholdes."
LangString SavesStay ${LANG_CROATIAN} "Tressette će biti uklonjen. Tvoje postavke, partije i macevi ostaju sačuvani."

VIProductVersion "${NUMERIC_VERSION}"
VIAddVersionKey /LANG=0 ProductName "Tressette"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Tressette installer"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"

; Windows will not open a running program for writing.
!macro WaitUntilClosed PATH
  ${DoWhile} ${FileExists} "${PATH}"
    ClearErrors
    FileOpen $0 "${PATH}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
      Abort "$(StillOpen)"
    ${EndIf}
  ${Loop}
!macroend

; By name, since the player may have chosen a folder that holds other things.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\tressette-cli.exe"
  ${If} ${FileExists} "$INSTDIR\_internal\tressette_desktop\*.*"
    RMDir /r "$INSTDIR\_internal"
    Delete "$INSTDIR\LICENCES.txt"
  ${EndIf}
  Delete "${PROGRAM}"
  Delete "$INSTDIR\tressette-cli.exe"
!macroend

!macro RefreshFileTypes
  System::Call "shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveProgram  ; A library left by an older version could be loaded by this one.
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Tressette.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\.tressette" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(MatchFile)"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" '"${PROGRAM}",0'
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro RefreshFileTypes

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Tressette"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon '"${PROGRAM}",0'
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${KIBIBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Tressette.lnk"

  ReadRegStr $0 HKCU "${CLASSES}\.tressette" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegKey HKCU "${CLASSES}\.tressette"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro RefreshFileTypes
SectionEnd
