console.log(`Listening on ${process.env.PORT}`);
