#pragma once

#include "common/widgets/card.h"
#include "games/hive/view/puzzles/shelf.h"

#include <QListWidget>

namespace petka {
class GameForm;
}

namespace petka::hive {

class ShelfCard : public Card {
    Q_OBJECT

public:
    ShelfCard(const GameForm& form, Level draft);

signals:
    void playRequested(const petka::hive::Level& level);
    void editRequested(const petka::hive::Level& level);

private:
    void fill();
    QString state() const;
    const shelf::Kept& chosen() const { return levels_.at(list_->currentRow()); }
    void askToRemove();

    const GameForm& form_;
    Level draft_;
    std::vector<shelf::Kept> levels_;
    QListWidget* list_ = new QListWidget;
    QLabel* state_ = nullptr;
    QPushButton* keep_ = nullptr;
    QList<QPushButton*> needLevel_;
};

} // namespace petka::hive
