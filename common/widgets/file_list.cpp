#include "common/widgets/file_list.h"

#include "common/paint/drawing.h"
#include "common/paint/symbols.h"
#include "common/widgets/widgets.h"

#include <QCollator>
#include <QStandardPaths>

namespace petka {
namespace {

constexpr int kPathRole = Qt::UserRole;

/// `drawing` lies within 12 units of the origin.
QIcon rowIcon(const std::function<void(QPainter&)>& drawing) {
    const QPixmap picture = renderIcon({120, 120}, [&](QPainter& painter) {
        const Placed placed(painter, {52, 60}, 4.4); // off centre, to leave a gap before the name
        drawing(painter);
    });
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected); // or the style would tint it
    return icon;
}

void drawFolderIcon(QPainter& painter) {
    fillRounded(painter, {-11, -9, 10, 8}, 2, QColor(0xD9930D));
    fillRounded(painter, {-11, -6.5, 22, 12}, 2, QColor(0xD9930D));
    fillRounded(painter, {-11, -4, 22, 13}, 2, QColor(0xF7C244));
}

void drawFileIcon(QPainter& painter, const QColor& ink) {
    Path sheet = Path({-7, -10}).lines({{2, -10}, {7, -5}, {7, 10}, {-7, 10}}).closed();
    painter.strokePath(sheet.jump({-3, 0}).line({3, 0}).jump({-3, 5}).line({3, 5}), roundPen(ink, 1.8));
}

void drawDriveIcon(QPainter& painter, const Theme& theme) {
    fillRounded(painter, {-11, -6, 22, 13}, 3, theme.muted);
    fillRounded(painter, {-7, -0.5, 8, 2}, 1, theme.panel);
    fillCircle(painter, {6, 0.5}, 1.8, theme.panel);
}

/// Windows gives a memory stick a drive letter, and Linux mounts it in one of two folders.
QFileInfoList drivesAndSticks() {
    QFileInfoList found = QDir::drives();
    if (const QString user = qEnvironmentVariable("USER"); !user.isEmpty())
        for (const char* mounts : {"/media/", "/run/media/"})
            found << QDir(mounts + user).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    return found;
}

} // namespace

FileList::FileList(const Theme& theme)
    : homeIcon_(
          rowIcon([&](QPainter& painter) { drawSymbol(painter, Symbol::Home, {}, 10, theme.headline); })),
      folderIcon_(rowIcon(drawFolderIcon)),
      fileIcon_(rowIcon([&](QPainter& painter) { drawFileIcon(painter, theme.muted); })),
      driveIcon_(rowIcon([&](QPainter& painter) { drawDriveIcon(painter, theme); })) {
    setUniformItemSizes(true);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* row) { emit picked(row->data(kPathRole).toString()); });
}

void FileList::addRow(const QIcon& icon, const QString& name, const QString& path) {
    auto* row = new QListWidgetItem(icon, name);
    row->setData(kPathRole, path);
    addItem(row);
}

void FileList::showPlaces() {
    addRow(homeIcon_, PHRASE("Files", "Home folder")(), QDir::homePath());
    for (const auto& [location, name] :
         {std::pair{QStandardPaths::DesktopLocation, PHRASE("Files", "Desktop")},
          {QStandardPaths::DocumentsLocation, PHRASE("Files", "Documents")},
          {QStandardPaths::DownloadLocation, PHRASE("Files", "Downloads")}})
        if (const QDir folder(QStandardPaths::writableLocation(location));
            folder.exists() && folder != QDir::home())
            addRow(folderIcon_, name(), folder.absolutePath());
    for (const QFileInfo& drive : drivesAndSticks()) {
        const QString name = drive.isRoot() ? QDir::toNativeSeparators(drive.filePath()) : drive.fileName();
        addRow(driveIcon_, name == "/" ? PHRASE("Files", "Computer")() : name, drive.absoluteFilePath());
    }
}

void FileList::showFolder(const QDir& folder) {
    QCollator order;
    order.setNumericMode(true);
    order.setCaseSensitivity(Qt::CaseInsensitive);
    clear();
    for (const QDir::Filter kind : {QDir::Dirs, QDir::Files}) {
        QStringList names = folder.entryList(kind | QDir::NoDotAndDotDot, QDir::Unsorted);
        std::ranges::stable_sort(names, order);
        for (const QString& name : std::as_const(names))
            addRow(kind == QDir::Dirs ? folderIcon_ : fileIcon_, name, folder.absoluteFilePath(name));
    }
    setCurrentRow(0, QItemSelectionModel::NoUpdate);
}

void FileList::select(const QString& path) {
    clearSelection();
    for (int row = 0; row < count(); ++row)
        if (item(row)->data(kPathRole) == path)
            setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
}

void FileList::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        if (currentItem() != nullptr && !event->isAutoRepeat())
            emit confirmed(currentItem()->data(kPathRole).toString());
    } else if (key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Backspace ||
               (key == Qt::Key_Up && currentRow() <= 0) ||
               (key == Qt::Key_Down && currentRow() == count() - 1)) {
        event->ignore();
    } else {
        QListWidget::keyPressEvent(event);
    }
}

// The first click may have opened a folder. The second must not pick the row that has come under the pointer.
void FileList::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const QListWidgetItem* row = itemAt(event->position().toPoint()); row != nullptr && row->isSelected())
        emit confirmed(row->data(kPathRole).toString());
}

} // namespace petka
