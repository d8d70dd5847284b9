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
    <message><source>&amp;Cancel</source><translation>От&amp;кажи</translation></message>
    <message><source>&amp;Close</source><translation>За&amp;твори</translation></message>
    <message><source>Close without Saving</source><translation>Затвори без зачувување</translation></message>
</context>
<context>
    <name>QLineEdit</name>
    <message><source>&amp;Undo</source><translation>П&amp;оништи</translation></message>
    <message><source>&amp;Redo</source><translation>&amp;Повтори</translation></message>
    <message><source>Cu&amp;t</source><translation>&amp;Исечи</translation></message>
    <message><source>&amp;Copy</source><translation>&amp;Копирај</translation></message>
    <message><source>&amp;Paste</source><translation>&amp;Залепи</translation></message>
    <message><source>Delete</source><translation>Избриши</translation></message>
    <message><source>Select All</source><translation>Избери сѐ</translation></message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message><source>&amp;Undo</source><translation>П&amp;оништи</translation></message>
    <message><source>&amp;Redo</source><translation>&amp;Повтори</translation></message>
    <message><source>Cu&amp;t</source><translation>&amp;Исечи</translation></message>
    <message><source>&amp;Copy</source><translation>&amp;Копирај</translation></message>
    <message><source>&amp;Paste</source><translation>&amp;Залепи</translation></message>
    <message><source>Delete</source><translation>Избриши</translation></message>
    <message><source>Select All</source><translation>Избери сѐ</translation></message>
    <message><source>Copy &amp;Link Location</source><translation>Копирај ја &amp;врската</translation></message>
</context>
<context>
    <name>QScrollBar</name>
    <message><source>Scroll here</source><translation>Лизгај дотука</translation></message>
    <message><source>Left edge</source><translation>Лев раб</translation></message>
    <message><source>Top</source><translation>Почеток</translation></message>
    <message><source>Right edge</source><translation>Десен раб</translation></message>
    <message><source>Bottom</source><translation>Крај</translation></message>
    <message><source>Page left</source><translation>Страница лево</translation></message>
    <message><source>Page up</source><translation>Страница нагоре</translation></message>
    <message><source>Page right</source><translation>Страница десно</translation></message>
    <message><source>Page down</source><translation>Страница надолу</translation></message>
    <message><source>Scroll left</source><translation>Лизгај лево</translation></message>
    <message><source>Scroll up</source><translation>Лизгај нагоре</translation></message>
    <message><source>Scroll right</source><translation>Лизгај десно</translation></message>
    <message><source>Scroll down</source><translation>Лизгај надолу</translation></message>
</context>
</TS>
