#pragma once

#include "common/game/info/game_info.h"

#include <QComboBox>
#include <QScrollArea>

namespace petka {

class KeysPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Preferences)

public:
    KeysPage(PlayerProfile profile, const GameInfo* first);

private:
    KeyMap keys() const;
    void listControls();
    QString labelOf(const QString& control, std::size_t slot) const;
    void bind(const QString& control, std::size_t slot, const QKeyEvent& press);

    PlayerProfile profile_;
    QComboBox* games_;
    QScrollArea* list_ = new QScrollArea;
    QLabel* message_;
    QPushButton* reset_;
};

} // namespace petka
