<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="mk" sourcelanguage="en">
<context>
    <name>QPlatformTheme</name>
    <message><source>OK</source><translation>Во ред</translation></message>
    <message><source>Save</source><translation>Зачувај</translation></message>
    <message><source>Save All</source><translation>Зачувај сѐ</translation></message>
    <message><source>Open</source><translation>Отвори</translation></message>
    <message><source>&amp;Yes</source><translation>&amp;Да</translation></message>
    <message><source>Yes to &amp;All</source><translation>Да за &amp;сите</translation></message>
    <message><source>&amp;No</source><translation>&amp;Не</translation></message>
    <message><source>N&amp;o to All</source><translation>Н&amp;е за сите</translation></message>
    <message><source>Abort</source><translation>Прекини</translation></message>
    <message><source>Retry</source><translation>Обиди се повторно</translation></message>
    <message><source>Ignore</source><translation>Занемари</translation></message>
    <message><source>Close</source><translation>Затвори</translation></message>
    <message><source>Cancel</source><translation>Откажи</translation></message>
    <message><source>Discard</source><translation>Отфрли</translation></message>
    <message><source>Help</source><translation>Помош</translation></message>
    <message><source>Apply</source><translation>Примени</translation></message>
    <message><source>Reset</source><translation>Ресетирај</translation></message>
    <message><source>Restore Defaults</source><translation>Врати ги стандардните</translation></message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message><source>&amp;OK</source><translation>Во &amp;ред</translation></message>
    <message><source>&amp;Save</source><translation>&amp;Зачувај</translation></message>
    <message><source>&amp;Cancel</source><translation>&amp;Откажи</translation></message>
    <message><source>&amp;Close</source><translation>За&amp;твори</translation></message>
    <message><source>Close without Saving</source><translation>Затвори без зачувување</translation></message>
</context>
<context>
    <name>QLineEdit</name>
    <message><source>&amp;Undo</source><translation>&amp;Врати</translation></message>
    <message><source>&amp;Redo</source><translation>&amp;Повтори</translation></message>
    <message><source>Cu&amp;t</source><translation>&amp;Исечи</translation></message>
    <message><source>&amp;Copy</source><translation>&amp;Копирај</translation></message>
    <message><source>&amp;Paste</source><translation>&amp;Залепи</translation></message>
    <message><source>Delete</source><translation>Избриши</translation></message>
    <message><source>Select All</source><translation>Избери сѐ</translation></message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message><source>&amp;Undo</source><translation>&amp;Врати</translation></message>
    <message><source>&amp;Redo</source><translation>&amp;Повтори</translation></message>
    <message><source>Cu&amp;t</source><translation>&amp;Исечи</translation></message>
    <message><source>&amp;Copy</source><translation>&amp;Копирај</translation></message>
    <message><source>&amp;Paste</source><translation>&amp;Залепи</translation></message>
    <message><source>Delete</source><translation>Избриши</translation></message>
    <message><source>Select All</source><translation>Избери сѐ</translation></message>
    <message><source>Copy &amp;Link Location</source><translation>Копирај ја &amp;врската</translation></message>
</context>
<context>
    <name>QMessageBox</name>
    <message><source>Show Details...</source><translation>Прикажи детали…</translation></message>
    <message><source>Hide Details...</source><translation>Сокриј детали…</translation></message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message><source>&amp;Select All</source><translation>Избери &amp;сѐ</translation></message>
    <message><source>&amp;Step up</source><translation>З&amp;големи</translation></message>
    <message><source>Step &amp;down</source><translation>&amp;Намали</translation></message>
</context>
</TS>
