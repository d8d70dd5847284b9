// One side of a round on two computers, over the real network module, at four times the usual speed:
//     petka_link_peer PORT [MODE]
// With a mode it hosts. It prints a line for each phase, and the round's fields once that is over. With no
// arguments it prints the addresses that a host would offer.
#include "common/core/modes.h"
#include "common/text/modules.h"
#include "games/tetris/model/link/session.h"
#include "tests/games/tetris/model/hasty_player.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QLibrary>
#include <QTimer>

#include <iostream>

int main(int argc, char** argv) {
    using namespace petka;
    using namespace petka::tetris;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const auto open =
        reinterpret_cast<OpenNetwork>(QLibrary::resolve(modulePath("network"), "petkaOpenNetwork"));
    const std::unique_ptr<Network> network(open());
    if (arguments.size() == 1) {
        for (const std::string& address : addressesToOffer(network->ownAddresses(), Reach::LocalAddresses))
            std::cout << address << '\n';
        return 0;
    }
    Session::Terms terms{{"127.0.0.1", arguments.value(1).toInt()}, 123'456};
    if (arguments.size() > 2)
        terms.hosted = modeNamed(kModes, arguments[2].toStdString());

    QElapsedTimer clock;
    clock.start();
    Session session(*network, terms, {});
    HastyPlayer player(6);
    std::string printed;
    QTimer timer;
    timer.callOnTimeout([&] {
        constexpr std::array kPhases{"meeting", "met", "playing", "lost", "ended"};
        for (int step = 0; session.round() && step < 4 * stepsInMs(25); ++step)
            player.step(session.round());
        session.tick(LinkTime(clock.elapsed()));
        session.begin();
        const bool over = session.round() && session.round()->status().over();
        const std::string line =
            over ? "over " + stateOf(*session.round()) : kPhases[static_cast<std::size_t>(session.phase())];
        if (std::exchange(printed, line) != line)
            std::cout << line << '\n' << std::flush;
    });
    timer.start(25);
    return QCoreApplication::exec();
}
