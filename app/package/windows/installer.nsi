# Installs Petka for one user, with no administrator. `make-installer` defines VERSION, ICON, FILES, LISTS and OUTPUT.
# The players' profile is elsewhere, and neither installing nor uninstalling touches it.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
OutFile "${OUTPUT}"

!define REGISTRY_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Petka"
InstallDir "$LOCALAPPDATA\Programs\Petka"
InstallDirRegKey HKCU "${REGISTRY_KEY}" InstallLocation

!include MUI2.nsh
!include FileFunc.nsh
!include Integration.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\petka.exe"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "Petka"
!define MUI_LANGDLL_INFO "Јазик · Язык · Language"
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${REGISTRY_KEY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME InstallerLanguage
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE checkFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Macedonian
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_RESERVEFILE_LANGDLL

LangString name ${LANG_ENGLISH} "Petka"
LangString name ${LANG_MACEDONIAN} "Петка"
LangString name ${LANG_RUSSIAN} "Пятёрка"
LangString stillOpen ${LANG_ENGLISH} "Petka is open. Close it, and try again."
LangString stillOpen ${LANG_MACEDONIAN} "Петка е отворена. Затворете ја и обидете се повторно."
LangString stillOpen ${LANG_RUSSIAN} "«Пятёрка» открыта. Закройте её и повторите попытку."
LangString notWritable ${LANG_ENGLISH} "You cannot write to this folder. Choose another."
LangString notWritable ${LANG_MACEDONIAN} "Немате дозвола да запишувате во оваа папка. Изберете друга."
LangString notWritable ${LANG_RUSSIAN} "У вас нет прав на запись в эту папку. Выберите другую."
LangString replay ${LANG_ENGLISH} "Petka replay"
LangString replay ${LANG_MACEDONIAN} "Снимка од Петка"
LangString replay ${LANG_RUSSIAN} "Повтор из «Пятёрки»"
LangString progress ${LANG_ENGLISH} "Petka progress"
LangString progress ${LANG_MACEDONIAN} "Напредок од Петка"
LangString progress ${LANG_RUSSIAN} "Прогресс из «Пятёрки»"
Name "$(name)"
BrandingText "$(name) ${VERSION}"

# A program or library that is in use cannot be opened for writing, nor removed. FILE is in the folder $1.
!macro awaitClosed FILE
    ${DoWhile} ${FileExists} "$1\${FILE}"
        SetFileAttributes "$1\${FILE}" NORMAL
        ClearErrors
        FileOpen $0 "$1\${FILE}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(stillOpen)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

# This goes before any change, so that nothing is left half done.
!macro awaitAllClosed FOLDER
    StrCpy $1 "${FOLDER}"
    !include "${LISTS}/programs.nsh"
!macroend

# The shortcut is named in the language of the installer, which may differ from one time to the next.
!macro removeShortcut
    ReadRegStr $0 HKCU "${REGISTRY_KEY}" DisplayName
    Delete "$SMPROGRAMS\$0.lnk"
!macroend

# A suffix that another program opens stays with that program, and Petka is offered under "Open with".
!macro addFileType SUFFIX TYPE WORDS
    WriteRegStr HKCU "Software\Classes\${TYPE}" "" "${WORDS}"
    WriteRegStr HKCU "Software\Classes\${TYPE}\DefaultIcon" "" "$INSTDIR\petka.exe,0"
    WriteRegStr HKCU "Software\Classes\${TYPE}\shell\open\command" "" '"$INSTDIR\petka.exe" "%1"'
    WriteRegStr HKCU "Software\Classes\${SUFFIX}\OpenWithProgids" "${TYPE}" ""
    ReadRegStr $0 HKCR "${SUFFIX}" ""
    ${If} $0 == ""
        WriteRegStr HKCU "Software\Classes\${SUFFIX}" "" "${TYPE}"
    ${EndIf}
!macroend

!macro removeFileType SUFFIX TYPE
    DeleteRegKey HKCU "Software\Classes\${TYPE}"
    DeleteRegValue HKCU "Software\Classes\${SUFFIX}\OpenWithProgids" "${TYPE}"
    ReadRegStr $0 HKCU "Software\Classes\${SUFFIX}" ""
    ${If} $0 == "${TYPE}"
        DeleteRegValue HKCU "Software\Classes\${SUFFIX}" ""
    ${EndIf}
!macroend

Function .onInit
    !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Function checkFolder
    ClearErrors
    CreateDirectory "$INSTDIR"
    GetTempFileName $0 "$INSTDIR"
    ${If} ${Errors}
        MessageBox MB_ICONEXCLAMATION "$(notWritable)"
        Abort
    ${EndIf}
    Delete $0
FunctionEnd

Function un.onInit
    !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

# Only the installed version's own uninstaller knows the files that this version has dropped. With "_?=" it runs in
# place, so that it can be waited for.
Function removeInstalledVersion
    ReadRegStr $2 HKCU "${REGISTRY_KEY}" InstallLocation
    ${If} $2 == ""
    ${OrIfNot} ${FileExists} "$2\uninstall.exe"
        Return
    ${EndIf}
    !insertmacro awaitAllClosed $2
    ExecWait '"$2\uninstall.exe" /S _?=$2' $0
    ${If} $0 == 0
        Delete "$2\uninstall.exe"
        RMDir $2
    ${EndIf}
FunctionEnd

Section
    !insertmacro awaitAllClosed $INSTDIR
    Call removeInstalledVersion
    !insertmacro removeShortcut
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\$(name).lnk" "$INSTDIR\petka.exe"
    !insertmacro addFileType .replay Petka.Replay "$(replay)"
    !insertmacro addFileType .petka Petka.Progress "$(progress)"
    ${NotifyShell_AssocChanged}

    WriteRegStr HKCU "${REGISTRY_KEY}" DisplayName "$(name)"
    WriteRegStr HKCU "${REGISTRY_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${REGISTRY_KEY}" DisplayIcon "$INSTDIR\petka.exe"
    WriteRegStr HKCU "${REGISTRY_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${REGISTRY_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${REGISTRY_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${REGISTRY_KEY}" NoModify 1
    WriteRegDWORD HKCU "${REGISTRY_KEY}" NoRepair 1
    ${GetSize} "$INSTDIR" /S=0K $0 $1 $2
    WriteRegDWORD HKCU "${REGISTRY_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro awaitAllClosed $INSTDIR
    !insertmacro removeShortcut
    !insertmacro removeFileType .replay Petka.Replay
    !insertmacro removeFileType .petka Petka.Progress
    ${NotifyShell_AssocChanged}
    !include "${LISTS}/removals.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${REGISTRY_KEY}"
SectionEnd
