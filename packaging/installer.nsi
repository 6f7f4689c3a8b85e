; The Windows installer, for one user and with no need of an administrator.
; makensis is given VERSION, BUNDLE (the folder that PyInstaller made) and OUTPUT.

!ifndef NSIS_WIN32_MAKENSIS
  Target amd64-unicode ; NSIS for Windows comes with only the 32-bit starter, and Wine may lack that
!endif
Name "Rustbelt Desktop"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
InstallDir "$LOCALAPPDATA\Programs\Rustbelt Desktop"

!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\RustbeltDesktop"
!define TYPE "RustbeltDesktop.Campaign"

Page instfiles
UninstPage uninstConfirm
UninstPage instfiles

; Only what was installed is named, so a campaign that was saved in this folder stays.
!macro RemoveProgram
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
  Delete "$INSTDIR\rustbelt.exe"
  Delete "$INSTDIR\rustbelt.com"
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Rustbelt Desktop.lnk" "$INSTDIR\rustbelt.exe"

  WriteRegStr HKCU "Software\Classes\.rustbelt" "" "${TYPE}"
  WriteRegStr HKCU "Software\Classes\${TYPE}" "" "Rustbelt campaign"
  WriteRegStr HKCU "Software\Classes\${TYPE}\DefaultIcon" "" "$INSTDIR\rustbelt.exe,0"
  WriteRegStr HKCU "Software\Classes\${TYPE}\shell\open\command" "" '"$INSTDIR\rustbelt.exe" "%1"'

  WriteRegStr HKCU "${UNINSTALL}" "DisplayName" "Rustbelt Desktop"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayIcon" "$INSTDIR\rustbelt.exe"
  WriteRegStr HKCU "${UNINSTALL}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL}" "NoRepair" 1
  !insertmacro TellExplorer
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Rustbelt Desktop.lnk"
  DeleteRegKey HKCU "Software\Classes\.rustbelt"
  DeleteRegKey HKCU "Software\Classes\${TYPE}"
  DeleteRegKey HKCU "${UNINSTALL}"
  !insertmacro TellExplorer
SectionEnd
