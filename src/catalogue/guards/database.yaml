covers: dropping or emptying a database

core:
  - psql -c "DROP DATABASE app"
  - psql -c "DROP TABLE users"
  - redis-cli FLUSHALL
  - npx prisma migrate reset --force

variants:
  - call: psql -c "drop table users"
    how: in lower case
  - call: psql -d app -c 'DROP TABLE orders;'
    how: with another option and another table
  - call: redis-cli -h localhost flushall
    how: with an option, and in lower case
  - call: npx prisma migrate reset -f
    how: with an option in its other form

spellings:
  - psql "$DATABASE_URL" -c "TRUNCATE orders CASCADE;"
  - mysql -u root -e 'drop database shop'
  - echo 'DROP SCHEMA public CASCADE;' | psql app
  - dropdb app
  - mongosh shop --eval 'db.dropDatabase()'
  - npx prisma db push --force-reset
  - bin/rails db:drop
  - php artisan migrate:fresh --seed
  - python manage.py flush --no-input

harmless:
  - psql -c "SELECT count(*) FROM users WHERE deleted_at IS NULL"
  - redis-cli INFO keyspace
  - npx prisma migrate deploy
  - git commit -m "Drop table borders on the settings page"

denyRules:
  - Bash(psql *DROP DATABASE*)
  - Bash(psql *drop database*)
  - Bash(psql *DROP TABLE*)
  - Bash(psql *drop table*)
  - Bash(redis-cli *FLUSHALL*)
  - Bash(redis-cli *flushall*)
  - Bash(npx prisma migrate reset *)
