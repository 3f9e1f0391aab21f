#pragma once

// Made-up logs in the layouts of real tools. Each has the same three frames of game.exe: they begin
// 16.5 ms apart with vsync on, and the second is never shown.

#include <string>
#include <vector>

namespace logs {

inline const std::string presentmon_1 =
    "Application,ProcessID,SwapChainAddress,Runtime,SyncInterval,Dropped,TimeInSeconds,"
    "msBetweenPresents,msUntilDisplayed\n"
    "game.exe,40,0x00A0,DXGI,1,0,2.0,16.5,20.25\n"
    "game.exe,40,0x00A0,DXGI,1,1,2.0165,16.5,0.000\n"
    "game.exe,40,0x00A0,DXGI,1,0,2.033,16.5,21.5\n";

inline const std::string capframex = "//GameName=A game, with a comma\n//GPU #=1\n" + presentmon_1;

inline const std::string ocat =
    "Application,ProcessID,SwapChainAddress,SyncInterval,Dropped,TimeInSeconds,MsUntilDisplayed,"
    "GPU #,Comment\n"
    "game.exe,40,0xA0,1,0,2.0,20.25,1,\"first \"\"try\"\", at night\"\n"
    "game.exe,40,0xA0,1,1,2.0165,0\n"
    "game.exe,40,0xA0,1,0,2.033,21.5\n";

inline const std::string frameview =
    "Application,GPU,Resolution,ProcessID,SwapChainAddress,SyncInterval,Dropped,TimeInSeconds,"
    "MsBetweenPresents,MsUntilDisplayed,GPU0Util(%),\n"
    "game.exe,Card 9,800x600,40,0xA0,1,0,2.0,NA,20.25,NA,\n"
    "game.exe,Card 9,800x600,40,0xA0,1,1,2.0165,16.5,NA,50,\n"
    "game.exe,Card 9,800x600,40,0xA0,1,0,2.033,16.5,21.5,NA,\n";

inline const std::string presentmon_2 =
    "Application,ProcessID,SwapChainAddress,SyncInterval,TimeInQPC,MsBetweenPresents,"
    "MsUntilDisplayed\n"
    "game.exe,40,0xA0,1,7000000,NA,20.25\n"
    "game.exe,40,0xA0,1,7165000,16.50000000000000,NA\n"
    "game.exe,40,0xA0,1,7330000,16.50000000000000,21.5\n";

inline const std::string v2_metrics =
    "Application,ProcessID,SwapChainAddress,SyncInterval,CPUStartTime,FrameTime,CPUBusy,"
    "DisplayLatency\n"
    "game.exe,40,0xA0,1,100.0,16.5,3.0,20.25\n"
    "game.exe,40,0xA0,1,116.5,16.5,3.0,NA\n"
    "game.exe,40,0xA0,1,133.0,40.0,3.0,21.5\n";

inline const std::string v2_metrics_by_counter =
    "Application,SyncInterval,CPUStartQPC,FrameTime,CPUBusy,DisplayLatency\n"
    "game.exe,1,7000000,16.5,3.0,20.25\n"
    "game.exe,1,7165000,16.5,3.0,NA\n"
    "game.exe,1,7330000,40.0,3.0,21.5\n";

inline const std::vector<std::string> from_windows{
    presentmon_1, capframex, ocat, frameview, presentmon_2, v2_metrics, v2_metrics_by_counter};

/// This one does not know the program, the sync, or when frames were shown.
inline const std::string mangohud = "v1\n0.8.0\n---SYSTEM INFO---\n"
                                    "os,cpu,gpu,ram,kernel,driver,cpuscheduler\n"
                                    "Linux,A CPU,A GPU,16000000,6.1.0,Mesa 22.3,\n"
                                    "---FRAME METRICS---\n"
                                    "fps,frametime,cpu_load,elapsed\n"
                                    "60.6,16.5,12.5,1000000\n"
                                    "60.6,16.5,12.5,17500000\n"
                                    "60.6,16.5,12.5,34000000\n";

} // namespace logs
