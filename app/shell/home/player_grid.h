#pragma once

#include "common/storage/files/setting.h"
#include "common/widgets/tile.h"

#include <QGridLayout>

class QLabel;

namespace petka {

/// Lays players out in rows on a card, each with a face, a name, and the number of stages passed.
class PlayerGrid : public QGridLayout {
public:
    /// `count` is the number of players that will be added.
    PlayerGrid(const Theme& theme, qsizetype count);

    FaceButton* add(const ProfileValues& player);
    /// Adds a remark below the face of the player who was added last.
    QLabel* addRemark(Text remark);

private:
    /// Puts `widget` in one of the three lines of the player who was added last.
    void place(QWidget* widget, int line);

    const Theme& theme_;
    int columns_;
    int last_ = -1;
};

} // namespace petka
