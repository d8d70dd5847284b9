#pragma once

#include "games/adventures/model/enemies.h"
#include "games/adventures/model/gear.h"

namespace petka::adventures {

struct Coffee {
    Vec centre;
    int stepsLeft = kCoffeeSteps;

    void fields(Fields saved);
};

/// An upgrade that lies on the floor between two waves.
struct Gift {
    Vec centre;
    Upgrade upgrade;

    void fields(Fields saved);
};

/// Everything on a map besides the player.
struct Cast {
    std::vector<Book> books;
    std::vector<Paper> papers;
    std::vector<Pen> pens;
    std::vector<Folder> folders;
    std::optional<Boss> boss;
    std::vector<Bullet> bullets;
    std::vector<Bullet> enemyShots;
    std::vector<Coffee> coffees;
    std::vector<Gift> gifts;

    void fields(Fields saved);
    /// Calls `visit` with the list of each kind of enemy but the boss.
    template <typename Visit>
    void eachKind(Visit visit) {
        visit(books);
        visit(papers);
        visit(pens);
        visit(folders);
    }
    /// How many enemies there are besides the boss.
    int minions() const {
        return static_cast<int>(books.size() + papers.size() + pens.size() + folders.size());
    }
    /// Kind by kind, and the boss last.
    std::vector<Enemy*> enemies() { return listed<Enemy>(*this); }
    std::vector<const Enemy*> enemies() const { return listed<const Enemy>(*this); }

private:
    template <typename Listed, typename Self>
    static std::vector<Listed*> listed(Self& cast) {
        std::vector<Listed*> all;
        all.reserve(cast.minions() + 1);
        const auto list = [&](auto& kind) {
            for (Listed& enemy : kind)
                all.push_back(&enemy);
        };
        list(cast.books);
        list(cast.papers);
        list(cast.pens);
        list(cast.folders);
        if (cast.boss)
            all.push_back(&*cast.boss);
        return all;
    }
};

} // namespace petka::adventures
