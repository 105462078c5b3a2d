// Plays a whole game under the scripted policy, from a save of its start, and prints each frame.
//
//     Play.exe BUNDLE OPTIONS

using System;
using System.IO;
using System.Text;
using Dossier;

static class Play
{
    static void Main(string[] arguments)
    {
        Console.OutputEncoding = new UTF8Encoding(false);
        using (var runtime = new Runtime(File.ReadAllText(arguments[0])))
        using (Game first = runtime.Start(arguments[1]))
        using (Game game = runtime.Resume(first.Save()))
        {
            ExpectRefusal(() => game.Act("no \"such\" action"));
            ExpectRefusal(() => runtime.Resume("{}"));
            string frame = game.Frame;
            Console.WriteLine(frame);
            while (frame.Contains("\"outcome\":null"))
            {
                frame = game.Auto();
                Console.WriteLine(frame);
            }
        }
    }

    static void ExpectRefusal(Action attempt)
    {
        try
        {
            attempt();
        }
        catch (DossierException)
        {
            return;
        }
        throw new InvalidOperationException("That should have been refused.");
    }
}
