#pragma once

#include "common/game/game_info.h"

#include <QComboBox>
#include <QDialog>
#include <QTreeWidget>

namespace petka {

/// The best ten of any game and mode.
class RecordsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(Records)

public:
    /// Opens at `first`, or at the first game if that is null.
    RecordsDialog(Profile& profile, const GameInfo* first, QWidget* parent);

private:
    const GameInfo& game() const;
    const ModeInfo& mode() const;
    void listModes();
    void listRecords();
    void askToClear();

    Profile& profile_;
    QComboBox* games_;
    QComboBox* modes_ = new QComboBox;
    QTreeWidget* table_ = new QTreeWidget;
    QLabel* empty_ = makeLabel();
    QPushButton* clear_ = nullptr;
};

} // namespace petka
