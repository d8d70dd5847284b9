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
<context>
    <name>QFileDialog</name>
    <message><source>Back</source><translation>Назад</translation></message>
    <message><source>Forward</source><translation>Напред</translation></message>
    <message><source>File</source><translation>Датотека</translation></message>
    <message><source>Open</source><translation>Отвори</translation></message>
    <message><source>&amp;Open</source><translation>&amp;Отвори</translation></message>
    <message><source>&amp;Save</source><translation>&amp;Зачувај</translation></message>
    <message><source>&amp;Choose</source><translation>&amp;Избери</translation></message>
    <message><source>Drive</source><translation>Диск</translation></message>
    <message><source>Files</source><translation>Датотеки</translation></message>
    <message><source>Folder</source><translation>Папка</translation></message>
    <message><source>%1 File</source><translation>Датотека %1</translation></message>
    <message><source>Unknown</source><translation>Непознато</translation></message>
    <message><source>Show </source><translation>Прикажи </translation></message>
    <message><source>Look in:</source><translation>Папка:</translation></message>
    <message><source>File &amp;name:</source><translation>&amp;Име:</translation></message>
    <message><source>Files of type:</source><translation>Вид:</translation></message>
    <message><source>All files (*)</source><translation>Сите датотеки (*)</translation></message>
    <message><source>All Files (*)</source><translation>Сите датотеки (*)</translation></message>
    <message><source>Sidebar</source><translation>Странична лента</translation></message>
    <message><source>List of places and bookmarks</source><translation>Места и обележувачи</translation></message>
    <message><source>Go back</source><translation>Оди назад</translation></message>
    <message><source>Go forward</source><translation>Оди напред</translation></message>
    <message><source>Parent Directory</source><translation>Папка погоре</translation></message>
    <message><source>Go to the parent directory</source><translation>Оди една папка погоре</translation></message>
    <message><source>Recent Places</source><translation>Неодамнешни места</translation></message>
    <message><source>Create New Folder</source><translation>Направи нова папка</translation></message>
    <message><source>Create a New Folder</source><translation>Направи нова папка</translation></message>
    <message><source>New Folder</source><translation>Нова папка</translation></message>
    <message><source>&amp;New Folder</source><translation>&amp;Нова папка</translation></message>
    <message><source>List View</source><translation>Список</translation></message>
    <message><source>Change to list view mode</source><translation>Прикажи како список</translation></message>
    <message><source>Detail View</source><translation>Детали</translation></message>
    <message><source>Change to detail view mode</source><translation>Прикажи со детали</translation></message>
    <message><source>Show &amp;hidden files</source><translation>Прикажи &amp;скриени датотеки</translation></message>
    <message><source>&amp;Rename</source><translation>&amp;Преименувај</translation></message>
    <message><source>&amp;Delete</source><translation>&amp;Избриши</translation></message>
    <message><source>Delete</source><translation>Бришење</translation></message>
    <message><source>Remove</source><translation>Отстрани</translation></message>
    <message><source>Are you sure you want to delete '%1'?</source><translation>Да се избрише „%1“?</translation></message>
    <message><source>'%1' is write protected.
Do you want to delete it anyway?</source><translation>„%1“ е заштитена од запишување.
Сепак да се избрише?</translation></message>
    <message><source>Could not delete directory.</source><translation>Папката не може да се избрише.</translation></message>
    <message><source>%1 already exists.
Do you want to replace it?</source><translation>%1 веќе постои.
Да се замени?</translation></message>
    <message><source>%1
File not found.
Please verify the correct file name was given.</source><translation>%1
Таква датотека нема.
Проверете го името.</translation></message>
    <message><source>%1
Directory not found.
Please verify the correct directory name was given.</source><translation>%1
Таква папка нема.
Проверете го името.</translation></message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message><source>Name</source><translation>Име</translation></message>
    <message><source>Size</source><translation>Големина</translation></message>
    <message><source>Date Modified</source><translation>Изменето</translation></message>
    <message><source>Computer</source><translation>Компјутер</translation></message>
    <message><source>Invalid filename</source><translation>Неисправно име</translation></message>
    <message><source>&lt;b&gt;The name "%1" cannot be used.&lt;/b&gt;&lt;p&gt;Try using another name, with fewer characters or no punctuation marks.</source><translation>&lt;b&gt;Името „%1“ не може да се употреби.&lt;/b&gt;&lt;p&gt;Пробајте пократко име, без интерпункциски знаци.</translation></message>
    <message><source>Type</source><translation>Вид</translation></message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message><source>Drive</source><translation>Диск</translation></message>
    <message><source>Folder</source><translation>Папка</translation></message>
    <message><source>Unknown</source><translation>Непознато</translation></message>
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
