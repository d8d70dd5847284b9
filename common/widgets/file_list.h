#pragma once

#include "common/paint/theme.h"

#include <QDir>
#include <QListWidget>

namespace petka {

/// A list of folders and files for a Dialog. An arrow key that cannot move in the list leads out of it.
class FileList : public QListWidget {
    Q_OBJECT

public:
    explicit FileList(const Theme& theme);

    /// Lists the player's usual folders, and the drives.
    void showPlaces();
    /// Lists the folders in `folder`, and then its files.
    void showFolder(const QDir& folder);
    /// Selects the row of `path`, or no row if `path` is not listed.
    void select(const QString& path);

signals:
    /// A row has been clicked.
    void picked(const QString& path);
    /// A row has been double-clicked, or Enter or Space has been pressed on it.
    void confirmed(const QString& path);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void addRow(const QIcon& icon, const QString& name, const QString& path);

    QIcon homeIcon_;
    QIcon folderIcon_;
    QIcon fileIcon_;
    QIcon driveIcon_;
};

} // namespace petka
