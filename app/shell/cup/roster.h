#pragma once

#include "common/cup/cup.h"
#include "common/storage/profile.h"

#include <QWidget>

class QGridLayout;

namespace petka {

/// The faces of who may play, to be ticked, and a button that gives a visitor a face.
class Roster : public QWidget {
    Q_OBJECT
public:
    /// `entrants` are those of a cup in play. Before a cup they are empty, and the whole family is ticked.
    Roster(Profile& profile, std::vector<cup::Entrant> entrants);

    /// Returns the entrants that were given, ticked or not, followed by everyone else who is ticked.
    std::vector<cup::Entrant> entrants() const;
    int ticked() const;
    bool isPlayable() const { return ticked() >= cup::kFewestPlayers && ticked() <= cup::kMostPlayers; }

signals:
    void changed();

private:
    void addTile(int index);
    void addVisitor();
    void arrange();

    Profile& profile_;
    std::vector<cup::Entrant> entrants_;
    std::size_t given_;
    QGridLayout* grid_;
    QList<QWidget*> tiles_;
    QWidget* visitor_;
};

} // namespace petka
